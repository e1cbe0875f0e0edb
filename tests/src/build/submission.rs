//! Brings a solver's build script output to `target/submissions`, never stale or broken.

use super::built::Origin;
use super::compile;
use super::error::{Build, BuildError};
use super::program::Program;
use super::recipe::Recipe;
use crate::catalog::tasks::Task;
use crate::languages::EDITIONS;
use crate::process::scratch::{self, Scratch};
use crate::settings::Settings;
use crate::terminal::warn;
use crate::{about, checkout, parallel};
use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs};

/// Codeforces takes 64 KB.
const LARGEST_ON_CODEFORCES: usize = (64 << 10) - 1;

pub struct Submission {
    pub text: String,
    origin: Origin,
    /// Where the warnings are kept, once this very text has compiled in every edition.
    warnings_file: PathBuf,
}

pub fn path(task: &Task) -> PathBuf {
    checkout::path("target/submissions").join(format!("{}.rs", task.name))
}

/// Brings the submission file up to date, and warns of what is amiss in it.
pub fn build(task: &Task) -> Build<Submission> {
    task.solver()?;
    let (published, inlined) = (path(task), inline(task));
    let is_published =
        |it: &&Submission| fs::read_to_string(&published).is_ok_and(|old| old == it.text);
    let known = inlined
        .as_ref()
        .ok()
        .filter(is_published)
        .and_then(|it| fs::read_to_string(&it.warnings_file).ok());
    // If what follows fails, there must be no older file to paste by mistake.
    if known.is_none() && published.exists() {
        fs::remove_file(&published).map_err(about(&published))?;
    }
    let submission = inlined?;
    let warnings = known.map_or_else(|| publish(task, &submission), Ok)?;
    warnings.lines().for_each(warn);
    // A browser sends a form's line ends as two bytes.
    let pasted = submission.text.len() + submission.text.lines().count();
    if pasted > LARGEST_ON_CODEFORCES {
        let file = checkout::show(&published);
        warn(&format!("warning: {file} is too large for Codeforces, which takes 64 KB: with CRLF line ends it has {pasted} bytes"));
    }
    Ok(submission)
}

/// Gives the warnings.
fn publish(task: &Task, submission: &Submission) -> Build<String> {
    let (published, warnings) = (path(task), warnings_in_every_edition(task, submission)?);
    fs::write(&submission.warnings_file, &warnings).map_err(about(&submission.warnings_file))?;
    let folder = published.parent().unwrap_or(&published);
    let written = fs::create_dir_all(folder).and_then(|()| fs::write(&published, &submission.text));
    // There must not be half a file.
    written.inspect_err(|_| _ = fs::remove_file(&published)).map_err(about(&published))?;
    Ok(warnings)
}

/// The up-to-date file, compiled as a judge would.
pub fn compile(task: &Task, settings: &Settings) -> Build<Program> {
    let Submission { text, origin, .. } = build(task)?;
    let mut program =
        compile::as_the_judge(&Recipe::for_ours(&text, origin, settings)?.kept_as(&task.name))?;
    // Whatever the variables of this machine, they are nothing to tell of our own file.
    program.notes.clear();
    Ok(program)
}

/// Has cargo run the solver's build script, and reads what that wrote.
fn inline(task: &Task) -> Build<Submission> {
    let target = env::var_os("CARGO_TARGET_DIR").map_or(checkout::path("target"), PathBuf::from);
    let builds = target.join("inlined").join(&task.name);
    // Cargo goes by file times, and so misses an older file moved into place. A folder
    // named for the sources' contents cannot.
    let mut hasher = DefaultHasher::new();
    for sources in [&*checkout::path("Cargo.toml"), &checkout::path("common"), task.solver()?] {
        checkout::hash_tree(sources, &mut hasher)?;
    }
    let folder = builds.join(format!("{:016x}", hasher.finish()));
    // Cargo does not notice a deleted output, so an old folder that fails is built afresh.
    if folder.exists() {
        if let built @ Ok(_) = run_cargo(task, &folder) {
            return built;
        }
    }
    let _ = fs::remove_dir_all(&builds);
    run_cargo(task, &folder)
}

fn run_cargo(task: &Task, target: &Path) -> Build<Submission> {
    let done = checkout::cargo("check", task.solver()?)
        .args(["--message-format=json-render-diagnostics", "--config", "profile.dev.opt-level=0"])
        .args([Path::new("--target-dir"), target])
        // A build folder of the user's would keep cargo's old file times.
        .env("CARGO_BUILD_BUILD_DIR", target)
        // An edit gets a new folder, so this would cost a third of the time for nothing.
        .env("CARGO_INCREMENTAL", "0")
        .output()
        .map_err(|error| format!("cannot start cargo: {error}"))?;
    if !done.status.success() {
        scratch::check_room(target)?;
        // The linker of a build script works there.
        scratch::check_room(Scratch::new()?.path())?;
        let said = String::from_utf8_lossy(&done.stderr);
        return Err(BuildError::Source(format!("{} does not build\n{said}", task.name)));
    }
    let read = |folder: PathBuf| {
        let places = fs::read_to_string(folder.join("submission.places")).ok()?;
        let origin = Origin::Lines(places.lines().map(String::from).collect());
        Some(Submission {
            text: fs::read_to_string(folder.join("submission.rs")).ok()?,
            origin,
            warnings_file: folder.join("submission.warnings"),
        })
    };
    let written = checkout::paths_in_json(&done.stdout, "out_dir").into_iter().find_map(read);
    written.ok_or(BuildError::Source(format!("{}'s build script wrote no submission", task.name)))
}

/// A line for each, however many editions give it.
fn warnings_in_every_edition(task: &Task, submission: &Submission) -> Build<String> {
    let Submission { text, origin, .. } = submission;
    let recipe = Recipe::for_ours(text, origin.clone(), &Settings::default())?;
    let compile = |edition: &str| {
        // Editions differ only before code generation, so once is enough for that.
        let emit = if edition == EDITIONS[0] { "link" } else { "metadata" };
        let flags = format!("--emit={emit}");
        let name = &task.name;
        let blame = |said: String| {
            format!("the submission for {name} does not compile in edition {edition}\n{said}")
        };
        compile::with_flags(&recipe.in_edition(edition), &flags)
            .map(|it| it.warnings)
            .map_err(|it| it.reword(blame))
    };
    let said = parallel::map(EDITIONS.len(), |at| (compile(EDITIONS[at]), true));
    let said = said.into_iter().collect::<Build<Vec<String>>>()?;
    // The last line of each only counts the others.
    let lines: BTreeSet<&str> =
        said.iter().flat_map(|it| it.trim_end().lines().rev().skip(1)).collect();
    Ok(Vec::from_iter(lines).join("\n"))
}
