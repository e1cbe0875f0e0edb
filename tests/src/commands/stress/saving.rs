//! Where `stress` saves an input. It overwrites nothing.

use crate::catalog::layout::free_stem;
use crate::pipeline::{Judged, Problem};
use crate::terminal::shell_word;
use crate::{about, checkout, text, tree, Result};
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

/// Saves the input with its answer if it has one, and gives the lines that say where.
pub fn failure(problem: &Problem, Judged { input, outcome, .. }: &Judged) -> Result<String> {
    let cases = &problem.task.folder;
    let kind = if outcome.is_close_call() { "close-calls" } else { "counterexamples" };
    let input_file = write_input(problem, kind, input)?;
    let word = |path: &Path| shell_word(&checkout::show(path));
    let mut files = word(&input_file);
    if outcome.has_answer {
        let answer_file = input_file.with_extension("out");
        write_new(&answer_file, &text::with_plain_line_ends(&outcome.expected))?;
        files += &format!(" {}", word(&answer_file));
    }

    let saved = checkout::show(&input_file);
    if outcome.is_close_call() {
        return Ok(format!("\nNot saved as a counterexample. To profile it, use {saved}"));
    }
    let mut command = format!("cp {files} {}", word(cases));
    if !cases.is_dir() {
        command = format!("mkdir -p {} && {command}", word(cases));
    }
    Ok(format!("\nSaved as {saved}. To keep it as a case:\n{command}"))
}

/// Saves an input that has no verdict, and gives the line that says where.
pub fn undecided(problem: &Problem, input: &str) -> Result<String> {
    let file = write_input(problem, "undecided", input)?;
    Ok(format!("\nThe input is saved as {}", checkout::show(&file)))
}

/// Writes a new file for the problem in the folder of this `kind` in `target/`.
fn write_input(problem: &Problem, kind: &str, input: &str) -> Result<PathBuf> {
    let folder = checkout::path("target").join(kind).join(&problem.task.name);
    fs::create_dir_all(&folder).map_err(about(&folder))?;
    let name = free_name(problem.seed, &folder, &problem.task.folder)?;
    let file = folder.join(format!("{name}.in"));
    write_new(&file, input)?;
    Ok(file)
}

/// A name that no file has in `folder`, nor among the `cases`, to which it may be copied.
fn free_name(seed: u64, folder: &Path, cases: &Path) -> Result<String> {
    let taken = [tree::entries(folder)?, tree::entries(cases).unwrap_or_default()].concat();
    Ok(free_stem(&format!("seed-{seed}"), '-', &taken))
}

/// Fails rather than overwrite a file.
fn write_new(path: &Path, text: &str) -> Result<()> {
    let mut file = File::create_new(path).map_err(about(path))?;
    file.write_all(text.as_bytes()).map_err(about(path))
}
