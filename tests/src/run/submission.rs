//! Brings a solver's build script output to `target/submissions`, never stale or broken.

use super::program::Program;
use crate::problems::Problem;
use crate::settings::EDITIONS;
use crate::{about, checkout, Result};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, thread};

pub fn path(problem: &dyn Problem) -> PathBuf {
    checkout::path("target/submissions").join(format!("{}.rs", problem.name()))
}

/// Brings the submission file up to date, and gives its text.
pub fn build(problem: &dyn Problem) -> Result<String> {
    let published = path(problem);
    let text = inline(problem);
    if text.is_ok() && text.as_ref().ok() == fs::read_to_string(&published).ok().as_ref() {
        return text;
    }
    // If this fails, there must be no older file to paste by mistake.
    let _ = fs::remove_file(&published);
    let text = text?;
    compile_in_every_edition(problem, &text)?;
    let folder = published.parent().unwrap_or(&published);
    fs::create_dir_all(folder)
        .and_then(|()| fs::write(&published, &text))
        .map_err(about(&published))?;
    Ok(text)
}

/// Has cargo run the solver's build script, and reads what that wrote.
fn inline(problem: &dyn Problem) -> Result<String> {
    let target = env::var_os("CARGO_TARGET_DIR").map_or(checkout::path("target"), PathBuf::from);
    let builds = target.join("inlined").join(problem.name());
    // Cargo goes by file times, and so misses an older file moved into place. A folder
    // named for the sources' contents cannot.
    let mut hasher = DefaultHasher::new();
    for sources in ["Cargo.toml", "common", problem.name()] {
        hash_tree(&checkout::path(sources), &mut hasher)?;
    }
    let folder = builds.join(format!("{:016x}", hasher.finish()));
    // Cargo does not notice a deleted output, so an old folder that fails is built afresh.
    if folder.exists() {
        if let Ok(text) = run_cargo(problem, &folder) {
            return Ok(text);
        }
    }
    let _ = fs::remove_dir_all(&builds);
    run_cargo(problem, &folder)
}

fn hash_tree(path: &Path, hasher: &mut DefaultHasher) -> Result<()> {
    (path.file_name(), fs::read(path).ok()).hash(hasher);
    checkout::entries(path)?.iter().try_for_each(|entry| hash_tree(entry, hasher))
}

fn run_cargo(problem: &dyn Problem, target: &Path) -> Result<String> {
    let done = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
        .args(["check", "--quiet", "--message-format=json-render-diagnostics"])
        .args(["--config", "profile.dev.opt-level=0", "--package", problem.name()])
        .args([Path::new("--manifest-path"), &checkout::path("Cargo.toml")])
        .args([Path::new("--target-dir"), target])
        .output()
        .map_err(|error| format!("cannot start cargo: {error}"))?;
    if !done.status.success() {
        return Err(format!(
            "{} does not build\n{}",
            problem.name(),
            String::from_utf8_lossy(&done.stderr)
        ));
    }
    let messages = String::from_utf8_lossy(&done.stdout);
    let folders = messages.split("\"out_dir\":\"").skip(1).map(json_string);
    let mut texts = folders
        .filter_map(|folder| fs::read_to_string(Path::new(&folder).join("submission.rs")).ok());
    texts.next().ok_or(format!("{}'s build script wrote no submission", problem.name()))
}

/// The JSON string that `text` starts inside of. A path needs no other escapes than these.
fn json_string(text: &str) -> String {
    let (mut characters, mut string) = (text.chars(), String::new());
    while let Some(next) = characters.next().filter(|&next| next != '"') {
        string.extend(if next == '\\' { characters.next() } else { Some(next) });
    }
    string
}

fn compile_in_every_edition(problem: &dyn Problem, text: &str) -> Result<()> {
    let compile = |edition: &str| {
        // Editions differ only before code generation, so once is enough for that.
        let emit = if edition == EDITIONS[0] { "--emit=link" } else { "--emit=metadata" };
        let compiled =
            Program::rust(text.as_bytes(), None, &["-D", "warnings", "--edition", edition, emit])?;
        compiled.map(drop).map_err(|said| {
            format!(
                "the submission for {} does not compile in edition {edition}\n{said}",
                problem.name()
            )
        })
    };
    thread::scope(|scope| {
        let compilers = EDITIONS.map(|edition| scope.spawn(move || compile(edition)));
        compilers
            .into_iter()
            .try_for_each(|compiler| compiler.join().expect("compiling does not panic"))
    })
}
