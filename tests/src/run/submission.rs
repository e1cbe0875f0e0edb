//! Brings a solver's build script output to `target/submissions`, never stale or broken.

use super::built::Origin;
use super::compile::Recipe;
use super::error::{Build, BuildError};
use super::program::Program;
use super::scratch::{self, Scratch};
use crate::languages::EDITIONS;
use crate::settings::Settings;
use crate::tasks::Task;
use crate::{about, checkout, parallel, Result};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs};

pub struct Submission {
    pub text: String,
    origin: Origin,
}

pub fn path(task: &Task) -> PathBuf {
    checkout::path("target/submissions").join(format!("{}.rs", task.name))
}

/// Brings the submission file up to date.
pub fn build(task: &Task) -> Build<Submission> {
    task.solver()?;
    let (published, inlined) = (path(task), inline(task));
    let old_text = fs::read_to_string(&published).ok();
    if matches!(&inlined, Ok(it) if Some(&it.text) == old_text.as_ref()) {
        return inlined;
    }
    // If this fails, there must be no older file to paste by mistake.
    if published.exists() {
        fs::remove_file(&published).map_err(about(&published))?;
    }
    let submission = inlined?;
    try_every_edition(task, &submission)?;
    let folder = published.parent().unwrap_or(&published);
    let written = fs::create_dir_all(folder).and_then(|()| fs::write(&published, &submission.text));
    // Nor must there be half a file.
    written.inspect_err(|_| _ = fs::remove_file(&published)).map_err(about(&published))?;
    Ok(submission)
}

/// The up-to-date file, compiled as a judge would.
pub fn compile(task: &Task, settings: &Settings) -> Build<Program> {
    let Submission { text, origin } = build(task)?;
    let mut program = Recipe::for_ours(&text, origin, settings)?.compile()?;
    // Whatever the variables of this machine, they are nothing to tell of our own file.
    program.notes.clear();
    program.limits = task.strictest_limits()?;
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
        hash_tree(sources, &mut hasher)?;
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

fn hash_tree(path: &Path, hasher: &mut DefaultHasher) -> Result<()> {
    (path.file_name(), fs::read(path).ok()).hash(hasher);
    if path.is_dir() {
        checkout::entries(path)?.iter().try_for_each(|entry| hash_tree(entry, hasher))?;
    }
    Ok(())
}

fn run_cargo(task: &Task, target: &Path) -> Build<Submission> {
    let done = checkout::cargo("check", task.solver()?)
        .args(["--message-format=json-render-diagnostics", "--config", "profile.dev.opt-level=0"])
        .args([Path::new("--target-dir"), target])
        // A build folder of the user's would keep cargo's old file times.
        .env("CARGO_BUILD_BUILD_DIR", target)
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
        Some(Submission { text: fs::read_to_string(folder.join("submission.rs")).ok()?, origin })
    };
    let written = checkout::paths_in_json(&done.stdout, "out_dir").into_iter().find_map(read);
    written.ok_or(BuildError::Source(format!("{}'s build script wrote no submission", task.name)))
}

fn try_every_edition(task: &Task, submission: &Submission) -> Build<()> {
    let Submission { text, origin } = submission;
    let recipe = Recipe::for_ours(text, origin.clone(), &Settings::default())?;
    let compile = |edition: &str| {
        // Editions differ only before code generation, so once is enough for that.
        let emit = if edition == EDITIONS[0] { "link" } else { "metadata" };
        let flags = format!("-D warnings --emit={emit}");
        let name = &task.name;
        let blame = |said: String| {
            format!("the submission for {name} does not compile in edition {edition}\n{said}")
        };
        recipe.in_edition(edition).compile_with(&flags).map(drop).map_err(|it| it.reword(blame))
    };
    parallel::map(EDITIONS.len(), |at| (compile(EDITIONS[at]), true)).into_iter().collect()
}
