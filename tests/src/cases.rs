//! Stored cases: `NAME.in` with `NAME.out` or `NAME.ans`. They are read, never rewritten.

use crate::tasks::{self, Task};
use crate::{about, checkout, text, Result};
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

/// Something in a folder of cases that will not be run.
pub struct Stray {
    pub name: String,
    pub reason: String,
    /// Whether a case is surely missing for it.
    pub is_fault: bool,
}

/// A file's name without its ending, and that ending in lower case. Notepad adds `.txt`.
fn split(path: &Path) -> (String, String) {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let length = name.to_ascii_lowercase().strip_suffix(".txt").map_or(name.len(), str::len);
    let (stem, ending) = name[..length].rsplit_once('.').unwrap_or((&name[..length], ""));
    (stem.to_string(), ending.to_lowercase())
}

pub fn is_input(path: &Path) -> bool {
    split(path).1 == "in"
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

fn folder(kind: &str, task: &Task) -> PathBuf {
    checkout::path("tests").join(kind).join(&task.name)
}

pub fn find(task: &Task) -> (Vec<Case>, Vec<Stray>) {
    let (mut cases, mut strays) = (Vec::<Case>::new(), Vec::new());
    for kind in KINDS {
        let files = checkout::entries(&folder(kind, task)).unwrap_or_else(|reason| {
            strays.push(Stray { name: format!("{kind}/"), reason, is_fault: true });
            Vec::new()
        });
        let whole_name = |file: &Path| {
            format!("{kind}/{}", file.file_name().unwrap_or_default().to_string_lossy())
        };
        for input in files.iter().filter(|file| is_input(file)) {
            let name = format!("{kind}/{}", split(input).0);
            let name =
                if cases.iter().any(|case| case.name == name) { whole_name(input) } else { name };
            cases.push(Case { name, input: input.clone(), answer: answer_of(input, &files) });
        }
        let is_used = |file: &PathBuf| {
            cases.iter().any(|it| it.input == *file || it.answer.as_ref() == Some(file))
        };
        for file in files.iter().filter(|file| !is_used(file) && !is_hidden(file)) {
            let (stem, ending) = split(file);
            let has_input = files.iter().any(|other| split(other) == (stem.clone(), "in".into()));
            let (reason, is_fault) = match ANSWERS.contains(&ending.as_str()) {
                true if has_input => (format!("not read: {stem} has another answer file"), false),
                true => (format!("an answer without an input: add {stem}.in"), true),
                false if file.is_dir() => ("not read: move this folder's cases up".into(), false),
                false => ("not read: a case is NAME.in, with NAME.out or NAME.ans".into(), false),
            };
            strays.push(Stray { name: whole_name(file), reason, is_fault });
        }
    }
    (cases, strays)
}

/// What lies beside the problems' folders, where no problem's check would look.
pub fn misplaced() -> Vec<Stray> {
    let (tasks, mut strays) = (tasks::all(), Vec::new());
    for kind in KINDS {
        for path in checkout::entries(&checkout::path("tests").join(kind)).unwrap_or_default() {
            if !is_hidden(&path) && tasks.iter().all(|task| folder(kind, task) != path) {
                let reason = format!("not read: cases go in tests/{kind}/{}/", tasks[0].name);
                let reason = reason + ", or another problem's folder";
                strays.push(Stray { name: checkout::show(&path), reason, is_fault: false });
            }
        }
    }
    strays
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
    match text::read(path)?.replace(|it| text::is_invisible(it) && !it.is_whitespace(), "") {
        blank if blank.trim().is_empty() => Err("the answer file is empty".to_string()),
        // Copied from a web page, it may have no-break spaces.
        answer => {
            Ok(answer.replace(|it: char| it.is_whitespace() && !it.is_ascii_whitespace(), " "))
        }
    }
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
    let kept = folder("cases", task);
    fs::create_dir_all(&saved).map_err(about(&saved))?;
    let files = [checkout::entries(&saved)?, checkout::entries(&kept).unwrap_or_default()].concat();
    let (mut free, mut copy) = (name.to_string(), 1);
    while files.iter().any(|file| split(file).0.eq_ignore_ascii_case(&free)) {
        copy += 1;
        free = format!("{name}-{copy}");
    }
    let paths = [saved.join(format!("{free}.in")), saved.join(format!("{free}.out")), kept];
    for (path, text) in paths.iter().zip([input, &format!("{answer}\n")]) {
        File::create_new(path)
            .and_then(|mut file| file.write_all(text.as_bytes()))
            .map_err(about(path))?;
    }
    Ok(paths)
}
