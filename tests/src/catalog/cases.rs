//! Stored cases: `NAME.in` with `NAME.out` or `NAME.ans`. They are read, never rewritten.

use super::layout::{file_name, is_stored_input, split, ANSWERS};
use super::tasks::Task;
use crate::terminal::LARGEST_SHOWN_INPUT;
use crate::{about, checkout, text, tree, Result};
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

pub struct Case {
    /// As in `samples/1`.
    pub name: String,
    /// `None` for the one case of a problem without input.
    pub input: Option<PathBuf>,
    pub answer: Option<PathBuf>,
}

impl Case {
    pub fn is_sample(&self) -> bool {
        self.name.starts_with("samples/") || self.name.starts_with("cases/sample")
    }

    pub fn is_small(&self) -> bool {
        self.input
            .iter()
            .flat_map(|file| file.metadata())
            .all(|it| it.len() <= LARGEST_SHOWN_INPUT as u64)
    }

    pub fn read_input(&self) -> Result<String> {
        self.input.as_deref().map_or(Ok(String::new()), text::read)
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

/// A folder that cannot be read is reported with the strays.
pub fn find(task: &Task) -> Vec<Case> {
    let mut cases = Vec::<Case>::new();
    for (kind, folder) in task.folders() {
        let files = tree::entries(folder).unwrap_or_default();
        for input in files.iter().filter(|file| is_stored_input(file)) {
            let mut name = format!("{kind}/{}", split(input).0);
            if cases.iter().any(|case| case.name == name) {
                name = format!("{kind}/{}", file_name(input));
            }
            cases.push(Case { name, input: Some(input.clone()), answer: answer_of(input, &files) });
        }
    }
    if cases.is_empty() && task.roles.metadata().is_ok_and(|it| it.is_output_only) {
        cases.push(Case { name: "cases/no-input".into(), input: None, answer: None });
    }
    cases
}

/// The case in this file, or else the stored one that `check` prints under this name.
pub fn named(task: &Task, name: &Path) -> Result<Case> {
    let Err(error) = name.metadata() else {
        let parent = name.parent().filter(|parent| *parent != Path::new(""));
        let files = tree::entries(parent.unwrap_or(Path::new(".")))?;
        let answer = answer_of(name, &files).filter(|file| file.file_name() != name.file_name());
        return Ok(Case { name: checkout::show(name), input: Some(name.into()), answer });
    };
    let stored = find(task).into_iter().find(|case| Path::new(&case.name) == name);
    stored.ok_or(format!("{}; nor has {} a case of that name", about(name)(error), task.name))
}

pub fn read_answer(path: &Path) -> Result<String> {
    read_answer_if_any(path)?.ok_or("the answer file is empty".into())
}

pub fn read_answer_if_any(path: &Path) -> Result<Option<String>> {
    // These come with text that is copied from a web page, or saved by an old editor.
    let is_stray = |it: char| {
        it.is_control() && !it.is_whitespace()
            || matches!(it, '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{2060}' | '\u{FEFF}')
    };
    let answer = text::read(path)?.replace(is_stray, "").replace('\u{A0}', " ");
    Ok((!answer.trim().is_empty()).then(|| text::with_plain_line_ends(&answer)))
}

/// Saves a case in `target/<kind>/`, under a name that is free both there and among the cases.
/// Gives the two paths and the folder in which to keep them.
pub fn save(
    task: &Task,
    kind: &str,
    name: &str,
    input: &str,
    answer: &str,
) -> Result<[PathBuf; 3]> {
    let saved = checkout::path("target").join(kind).join(&task.name);
    let kept = task.folder.clone();
    fs::create_dir_all(&saved).map_err(about(&saved))?;
    let files = [tree::entries(&saved)?, tree::entries(&kept).unwrap_or_default()].concat();
    let (mut free, mut copy) = (name.to_string(), 1);
    while files.iter().any(|file| split(file).0.eq_ignore_ascii_case(&free)) {
        copy += 1;
        free = format!("{name}-{copy}");
    }
    let paths = [saved.join(format!("{free}.in")), saved.join(format!("{free}.out")), kept];
    for (path, text) in paths.iter().zip([input, &text::with_plain_line_ends(answer)]) {
        File::create_new(path)
            .and_then(|mut file| file.write_all(text.as_bytes()))
            .map_err(about(path))?;
    }
    Ok(paths)
}
