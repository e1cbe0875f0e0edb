//! Joins a solver and the modules of `common` that it needs into one source file.
//!
//! Text is copied whole and not indented. Tests and the docs of items are cut, paths are led to
//! `mod common`, and what would mean something else in one file is refused.

mod cut;
mod imports;
mod lexer;
mod library;
mod paths;
mod rules;
mod source;
#[cfg(test)]
mod tests;

use library::{Files, Module};
use source::Source;
use std::{env, error::Error, fs, path::Path, process};

const FILES: Files = include!(concat!(env!("OUT_DIR"), "/sources.rs"));

/// A solver's whole build script: writes `submission.rs` to `OUT_DIR`, or fails the build.
/// Beside it, `submission.places` gives the `path:line` that each of its lines came from.
pub fn build_script() {
    println!("cargo:rerun-if-changed=src/main.rs");
    println!("cargo:rerun-if-changed=Cargo.toml");
    if let Err(error) = write_submission() {
        eprintln!("error: {error}");
        process::exit(1);
    }
}

fn write_submission() -> Result<(), Box<dyn Error>> {
    // Not the package's name, which cannot be a problem's number.
    let folder = env::current_dir()?.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let title = env::var("CARGO_PKG_DESCRIPTION")?;
    let joined = submission(&folder, &title, &fs::read_to_string("src/main.rs")?, FILES)?;
    let file = Path::new(&env::var("OUT_DIR")?).join("submission.rs");
    fs::write(file.with_extension("places"), joined.places.join("\n"))?;
    Ok(fs::write(file, joined.text)?)
}

#[derive(Default)]
struct Submission {
    text: String,
    /// Where each line came from.
    places: Vec<String>,
}

impl Submission {
    fn push_source(&mut self, source: &Source) {
        let (text, places) = source.trimmed();
        self.text += &format!("{text}\n");
        self.places.extend_from_slice(places);
    }

    /// Lines of our own, which are blamed on the top of `source`.
    fn push_frame(&mut self, lines: &str, source: &Source) {
        self.text += &format!("{lines}\n");
        self.places.extend(lines.split('\n').map(|_| source.places[0].clone()));
    }
}

/// The error is a refusal, as `file:line: cause; remedy`.
fn submission(folder: &str, title: &str, solver: &str, files: Files) -> Result<Submission, String> {
    let path = format!("{folder}/src/main.rs");
    let mut solver = Source::new(&path, solver)?;
    cut::tests(&mut solver)?;
    rules::check_solver(&solver)?;
    cut::strict_lints(&mut solver)?;
    let mut modules = library::modules(files)?;
    let library = || modules.iter().map(|it| &it.source);
    let in_library = imports::ambiguous_names(library());
    let in_solver = imports::ambiguous_names(library().chain([&solver]));
    imports::anchor(&mut solver, true, &in_solver)?;
    modules.iter_mut().try_for_each(|it| imports::anchor(&mut it.source, false, &in_library))?;

    let (mut joined, title) = (Submission::default(), title.replace('\n', " "));
    joined.push_frame(
        &format!(
            "// {title}\n// Generated from {path} and common/src; edit those.\n\
        // The docs of `common`'s items are there, and in `cargo doc -p boj-grid-common`.\n"
        ),
        &solver,
    );
    joined.push_source(&solver);
    joined.push_frame("\n#[allow(dead_code)]\nmod common {", &solver);
    for module in needed(&solver, &modules) {
        joined.push_frame(&format!("\n{} {{", module.declaration), &module.source);
        joined.push_source(&module.source);
        joined.push_frame("}", &module.source);
    }
    joined.push_frame("}", &solver);
    Ok(joined)
}

/// The modules that the solver names, directly or through others, and those that act unnamed.
fn needed<'a>(solver: &Source, modules: &'a [Module]) -> Vec<&'a Module> {
    let nested: Vec<_> =
        modules.iter().flat_map(|it| paths::declared(&it.source, &it.home())).collect();
    let mut is_needed: Vec<bool> =
        modules.iter().map(|it| paths::extends_other_types(&it.source, &it.home())).collect();
    let user = |module: &'a Module| (&module.source, module.home().to_vec());
    let mut unread = vec![(solver, Vec::new())];
    unread.extend(modules.iter().zip(&is_needed).filter(|it| *it.1).map(|it| user(it.0)));
    while let Some((source, home)) = unread.pop() {
        for (module, is_needed) in modules.iter().zip(&mut is_needed) {
            if !*is_needed && paths::names(source, &home, &module.name, &nested) {
                *is_needed = true;
                unread.push(user(module));
            }
        }
    }
    modules.iter().zip(is_needed).filter(|it| it.1).map(|it| it.0).collect()
}
