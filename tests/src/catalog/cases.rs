//! Stored cases: `NAME.in` with `NAME.out` or `NAME.ans`. They are read, never rewritten.

use super::roles::{answer_beside, file_name, Role};
use super::tasks::{self, Task};
use crate::terminal::shell_word;
use crate::{about, checkout, languages, text, Result};
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

const KINDS: [&str; 2] = ["samples", "cases"];
/// In the order of their claim to be the answer.
const ANSWERS: [&str; 2] = ["out", "ans"];

pub struct Case {
    /// As in `samples/1`.
    pub name: String,
    pub input: PathBuf,
    pub answer: Option<PathBuf>,
}

impl Case {
    pub fn is_sample(&self) -> bool {
        self.name.starts_with("samples/") || self.name.starts_with("cases/sample")
    }
}

/// Something in a folder of cases that will not be run.
pub struct Stray {
    pub name: String,
    pub reason: String,
    /// Whether a case is surely missing for it.
    pub is_fault: bool,
    pub role: Option<Role>,
}

/// A file's name without its ending, and that ending in lower case. Notepad adds `.txt`.
pub fn split(path: &Path) -> (String, String) {
    let name = file_name(path);
    let length = name.to_ascii_lowercase().strip_suffix(".txt").map_or(name.len(), str::len);
    let (stem, ending) = name[..length].rsplit_once('.').unwrap_or((&name[..length], ""));
    (stem.to_string(), ending.to_lowercase())
}

pub fn is_input(path: &Path) -> bool {
    split(path).1 == "in"
}

/// Also as in `testcase_1.txt`.
fn is_stored_input(path: &Path) -> bool {
    let (stem, ending) = split(path);
    is_input(path)
        || stem.to_lowercase().starts_with("testcase") && ending.is_empty() && !path.is_dir()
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

pub fn folder(kind: &str, problem: &str) -> PathBuf {
    checkout::path("tests").join(kind).join(problem)
}

pub fn find(task: &Task) -> (Vec<Case>, Vec<Stray>) {
    let (mut cases, mut strays) = (Vec::<Case>::new(), Vec::new());
    for kind in KINDS {
        let files = checkout::entries(&folder(kind, &task.name)).unwrap_or_else(|reason| {
            strays.push(Stray { name: format!("{kind}/"), reason, is_fault: true, role: None });
            Vec::new()
        });
        let whole_name = |file: &Path| format!("{kind}/{}", file_name(file));
        for input in files.iter().filter(|file| is_stored_input(file)) {
            let name = format!("{kind}/{}", split(input).0);
            let name =
                if cases.iter().any(|case| case.name == name) { whole_name(input) } else { name };
            cases.push(Case { name, input: input.clone(), answer: answer_of(input, &files) });
        }
        let is_used = |file: &PathBuf| {
            cases.iter().any(|it| it.input == *file || it.answer.as_ref() == Some(file))
        };
        for file in files.iter().filter(|file| !is_used(file) && !is_hidden(file)) {
            if let Some((reason, is_fault)) = why_not_run(task, file, &files) {
                strays.push(Stray {
                    name: whole_name(file),
                    reason,
                    is_fault,
                    role: Role::of(file),
                });
            }
        }
    }
    (cases, strays)
}

/// For a file that is part of no case; `None` if it has another use. Also gives whether a case is
/// surely missing for it.
fn why_not_run(task: &Task, file: &Path, files: &[PathBuf]) -> Option<(String, bool)> {
    let (stem, ending) = split(file);
    let has_input = files.iter().any(|other| is_stored_input(other) && split(other).0 == stem);
    let is_answer = ANSWERS.contains(&ending.as_str());
    let generators = task.folder.used(Role::SingleGenerator);
    let reason = match Role::of(file) {
        Some(_) if task.problem.is_some() => {
            format!("the reference, generators and limits of {} are built in", task.name)
        }
        Some(_) if !file.starts_with(folder("cases", &task.name)) => {
            format!("it goes in tests/cases/{}/", task.name)
        }
        Some(role) => task.folder.why_unused(file, role)?,
        None if generators.iter().any(|it| answer_beside(it) == file) => return None,
        None if is_answer && has_input => format!("{stem} has another answer file"),
        None if is_answer => {
            return Some((format!("an answer without an input: add {stem}.in"), true))
        }
        None if file.is_dir() => "move this folder's cases up".into(),
        None if languages::is_source(file) => {
            "a program is correct*, generator*, singlegen* or the checker".into()
        }
        None => "a case is NAME.in, with NAME.out or NAME.ans".into(),
    };
    Some((format!("not read: {reason}"), false))
}

/// The problems' folders, and whatever lies beside them.
pub fn top_entries() -> Vec<PathBuf> {
    let entries = KINDS
        .map(|kind| checkout::entries(&checkout::path("tests").join(kind)).unwrap_or_default());
    entries.concat().into_iter().filter(|path| !is_hidden(path)).collect()
}

/// What a run of the `chosen` problem, or of every solver, passes over among those.
pub fn passed_over(chosen: Option<&Task>) -> Vec<Stray> {
    let tasks = tasks::all();
    let elsewhere = |task: &Task| format!("cases go in tests/cases/{}/", task.name);
    let stray = |path: PathBuf| {
        let name = file_name(&path);
        let reason = match tasks.iter().find(|task| task.is_called(&name)) {
            None => format!("not read: {}, or another problem's folder", elsewhere(&tasks[0])),
            Some(task) if task.name != name => {
                format!("not read: PROBLEM={name} means {}, whose {}", task.name, elsewhere(task))
            }
            Some(task) if task.solver.is_some() => return None,
            // A folder of nothing but cases may be the chosen problem's, under a mistyped name.
            Some(task)
                if chosen
                    .is_some_and(|it| it.name == name || task.folder.programs().count() > 0) =>
            {
                return None
            }
            Some(_) => {
                format!("no solver has this name: give PROBLEM={} and SOLUTION", shell_word(&name))
            }
        };
        Some(Stray { name: checkout::show(&path), reason, is_fault: false, role: None })
    };
    top_entries().into_iter().filter_map(stray).collect()
}

/// Such as `.DS_Store` and `.gitkeep`.
fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.to_string_lossy().starts_with('.'))
}

/// The case in this file, or else the stored one that `check` prints under this name.
pub fn named(task: &Task, name: &Path) -> Result<Case> {
    let Err(error) = name.metadata() else {
        let parent = name.parent().filter(|parent| *parent != Path::new(""));
        let files = checkout::entries(parent.unwrap_or(Path::new(".")))?;
        let answer = answer_of(name, &files).filter(|file| file.file_name() != name.file_name());
        return Ok(Case { name: checkout::show(name), input: name.into(), answer });
    };
    let stored = find(task).0.into_iter().find(|case| Path::new(&case.name) == name);
    stored.ok_or(format!("{}; nor has {} a case of that name", about(name)(error), task.name))
}

pub fn read_answer(path: &Path) -> Result<String> {
    read_answer_if_any(path)?.ok_or("the answer file is empty".into())
}

pub fn read_answer_if_any(path: &Path) -> Result<Option<String>> {
    let answer = text::read(path)?.replace(|it| text::is_invisible(it) && !it.is_whitespace(), "");
    // Copied from a web page, it may have no-break spaces.
    let answer = answer.replace(|it: char| it.is_whitespace() && !it.is_ascii_whitespace(), " ");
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
    let kept = folder("cases", &task.name);
    fs::create_dir_all(&saved).map_err(about(&saved))?;
    let files = [checkout::entries(&saved)?, checkout::entries(&kept).unwrap_or_default()].concat();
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
