//! Brings a solver's build script output to `target/submissions`, never stale or broken.

use super::built::Origin;
use super::compile::Recipe;
use super::program::Compiled;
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

/// A submission, or what a compiler said against its sources. Any other failure is the outer error.
type Inlined = Result<Result<Submission>>;

/// Brings the submission file up to date.
pub fn build(task: &Task) -> Inlined {
    let (published, inlined) = (path(task), inline(task));
    let old_text = fs::read_to_string(&published).ok();
    if matches!(&inlined, Ok(Ok(it)) if Some(&it.text) == old_text.as_ref()) {
        return inlined;
    }
    // If this fails, there must be no older file to paste by mistake.
    if published.exists() {
        fs::remove_file(&published).map_err(about(&published))?;
    }
    let Ok(Ok(submission)) = inlined else { return inlined };
    if let Some(said) = refusal_of_some_edition(task, &submission)? {
        return Ok(Err(said));
    }
    let folder = published.parent().unwrap_or(&published);
    let written = fs::create_dir_all(folder).and_then(|()| fs::write(&published, &submission.text));
    // Nor must there be half a file.
    written.inspect_err(|_| _ = fs::remove_file(&published)).map_err(about(&published))?;
    Ok(Ok(submission))
}

/// The up-to-date file, compiled as a judge would.
pub fn compile(task: &Task, settings: &Settings) -> Result<Compiled> {
    let Submission { text, origin } = match build(task)? {
        Ok(submission) => submission,
        Err(said) => return Ok(Err(said)),
    };
    let compiled = Recipe::for_ours(&text, origin, settings)?.compile()?;
    Ok(compiled.map(|mut program| {
        // Whatever the variables of this machine, they are nothing to tell of our own file.
        program.notes.clear();
        program.limits = task.strictest_limits();
        program
    }))
}

/// Has cargo run the solver's build script, and reads what that wrote.
fn inline(task: &Task) -> Inlined {
    let target = env::var_os("CARGO_TARGET_DIR").map_or(checkout::path("target"), PathBuf::from);
    let builds = target.join("inlined").join(&task.name);
    // Cargo goes by file times, and so misses an older file moved into place. A folder
    // named for the sources' contents cannot.
    let mut hasher = DefaultHasher::new();
    for sources in [&checkout::path("Cargo.toml"), &checkout::path("common"), &task.folder] {
        hash_tree(sources, &mut hasher)?;
    }
    let folder = builds.join(format!("{:016x}", hasher.finish()));
    // Cargo does not notice a deleted output, so an old folder that fails is built afresh.
    if folder.exists() {
        if let built @ Ok(Ok(_)) = run_cargo(task, &folder) {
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

fn run_cargo(task: &Task, target: &Path) -> Inlined {
    let done = checkout::cargo("check", &task.folder)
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
        return Ok(Err(format!("{} does not build\n{said}", task.name)));
    }
    let read = |folder: PathBuf| {
        let places = fs::read_to_string(folder.join("submission.places")).ok()?;
        let origin = Origin::Lines(places.lines().map(String::from).collect());
        Some(Submission { text: fs::read_to_string(folder.join("submission.rs")).ok()?, origin })
    };
    let written = checkout::paths_in_json(&done.stdout, "out_dir").into_iter().find_map(read);
    Ok(written.ok_or(format!("{}'s build script wrote no submission", task.name)))
}

fn refusal_of_some_edition(task: &Task, submission: &Submission) -> Result<Option<String>> {
    let Submission { text, origin } = submission;
    let recipe = Recipe::for_ours(text, origin.clone(), &Settings::default())?;
    let compile = |edition: &str| {
        // Editions differ only before code generation, so once is enough for that.
        let emit = if edition == EDITIONS[0] { "link" } else { "metadata" };
        let flags = format!("-D warnings --emit={emit}");
        let said = recipe.in_edition(edition).compile_with(&flags)?.err();
        let name = &task.name;
        Ok(said.map(|it| {
            format!("the submission for {name} does not compile in edition {edition}\n{it}")
        }))
    };
    let refusals = parallel::map(EDITIONS.len(), |at| (compile(EDITIONS[at]), true));
    refusals.into_iter().find_map(Result::transpose).transpose()
}
