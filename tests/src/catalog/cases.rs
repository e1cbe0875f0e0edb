//! Stored cases: `NAME.in` with `NAME.out` or `NAME.ans`. They are read, never rewritten.

use super::layout::{file_name, is_stored_input, split, ANSWERS};
use super::tasks::Task;
use crate::terminal::LARGEST_SHOWN_INPUT;
use crate::{about, checkout, text, tree, Result};
use std::path::{Path, PathBuf};

pub struct Case {
    /// What reports and CASE call it, as in `samples/1`.
    pub name: String,
    /// `None` for the one case of a problem without input.
    pub input: Option<PathBuf>,
    pub answer: Option<PathBuf>,
    /// Whether it is one of the statement's examples.
    pub is_sample: bool,
}

impl Case {
    pub fn is_small(&self) -> bool {
        let facts = self.input.as_ref().and_then(|file| file.metadata().ok());
        facts.is_none_or(|facts| facts.len() <= LARGEST_SHOWN_INPUT as u64)
    }
}

/// The answer file of `input` among `files`.
fn answer_of(input: &Path, files: &[PathBuf]) -> Option<PathBuf> {
    let stem = split(input).0;
    ANSWERS.iter().find_map(|ending| {
        let exact = input.with_file_name(format!("{stem}.{ending}"));
        let fitting = files.iter().filter(|file| split(file) == (stem.clone(), ending.to_string()));
        fitting.filter(|file| *file != input).max_by_key(|file| **file == exact).cloned()
    })
}

/// The cases of all the task's folders. A folder that cannot be read is reported with the strays.
pub fn find(task: &Task) -> Vec<Case> {
    let mut cases = Vec::<Case>::new();
    let borrowed = task.borrowed.as_deref().map(|folder| ("testcase.ac".into(), folder));
    for (label, folder) in task.own_folders().chain(borrowed) {
        let kind = if label == "samples" { "samples" } else { "cases" };
        let files = tree::entries(folder).unwrap_or_default();
        for input in files.iter().filter(|file| is_stored_input(file)) {
            let mut name = format!("{kind}/{}", split(input).0);
            if cases.iter().any(|case| case.name == name) {
                name = format!("{label}/{}", file_name(input));
            }
            cases.push(Case {
                name,
                input: Some(input.clone()),
                answer: answer_of(input, &files),
                is_sample: kind == "samples" || file_name(input).starts_with("sample"),
            });
        }
    }
    if cases.is_empty() && task.roles.metadata().is_ok_and(|metadata| metadata.is_output_only()) {
        let name = "cases/no-input".into();
        cases.push(Case { name, input: None, answer: None, is_sample: false });
    }
    cases
}

/// The case in this file, or else the stored one that `check` prints under this name.
pub fn named(task: &Task, name: &Path) -> Result<Case> {
    let Err(error) = name.metadata() else {
        let parent = name.parent().filter(|parent| *parent != Path::new(""));
        let files = tree::entries(parent.unwrap_or(Path::new(".")))?;
        let answer = answer_of(name, &files).filter(|file| file.file_name() != name.file_name());
        return Ok(Case {
            name: checkout::show(name),
            input: Some(name.into()),
            answer,
            is_sample: false,
        });
    };
    let stored = find(task).into_iter().find(|case| Path::new(&case.name) == name);
    stored.ok_or(format!("{}; nor has {} a case of that name", about(name)(error), task.name))
}

pub fn read_answer(path: &Path) -> Result<String> {
    // These come with text that is copied from a web page, or saved by an old editor.
    let is_stray = |next: char| {
        next.is_control() && !next.is_whitespace()
            || matches!(next, '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{2060}' | '\u{FEFF}')
    };
    let answer = text::read(path)?.replace(is_stray, "").replace('\u{A0}', " ");
    Ok(text::with_plain_line_ends(&answer))
}
