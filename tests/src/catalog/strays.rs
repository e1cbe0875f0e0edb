//! What lies among the cases and is not used, and why.

use super::cases::{self, Case};
use super::layout::{
    answer_beside, file_name, is_hidden, is_stored_input, split, top_entries, ANSWERS,
};
use super::lookup;
use super::roles::Role;
use super::tasks::{self, Task};
use crate::terminal::shell_word;
use crate::{checkout, languages, tree};
use std::path::{Path, PathBuf};

/// Something in a folder of cases that will not be run.
pub struct Stray {
    pub name: String,
    pub reason: String,
    /// Whether a case is surely missing for it.
    pub is_fault: bool,
    /// Stress runs no stored case of a built-in problem.
    pub concerns_stress: bool,
}

/// Those in the folders of `task`.
pub fn find(task: &Task) -> Vec<Stray> {
    let (cases, mut strays) = (cases::find(task), Vec::new());
    let is_used = |file: &PathBuf| {
        cases
            .iter()
            .any(|it: &Case| it.input.as_ref() == Some(file) || it.answer.as_ref() == Some(file))
    };
    for (kind, folder) in task.folders() {
        let files = tree::entries(folder).unwrap_or_else(|reason| {
            strays.push(Stray {
                name: format!("{kind}/"),
                reason,
                is_fault: true,
                concerns_stress: task.problem.is_none(),
            });
            Vec::new()
        });
        for file in files.iter().filter(|file| !is_used(file) && !is_hidden(file)) {
            if let Some((reason, is_fault)) = why_not_run(task, file, &files) {
                let name = format!("{kind}/{}", file_name(file));
                let concerns_stress = task.problem.is_none() || Role::of(file).is_some();
                strays.push(Stray { name, reason, is_fault, concerns_stress });
            }
        }
    }
    strays
}

/// For a file that is part of no case; `None` if it has another use. Also gives whether a case is
/// surely missing for it.
fn why_not_run(task: &Task, file: &Path, files: &[PathBuf]) -> Option<(String, bool)> {
    let (stem, ending) = split(file);
    let has_input = files.iter().any(|other| is_stored_input(other) && split(other).0 == stem);
    let is_answer = ANSWERS.contains(&ending.as_str());
    let generators = task.roles.used(Role::SingleGenerator);
    let is_spare =
        Role::of(file) == Some(Role::Reference) && task.roles.first(Role::Reference).is_some();
    // testcase.ac needs these only to verify a folder, or to show it.
    let is_the_layouts = ["validator", "rejected", "description"]
        .iter()
        .any(|it| stem.to_lowercase().starts_with(it));
    let reason = match Role::of(file) {
        Some(_) if is_spare && file.starts_with(&task.folder) => return None,
        Some(_) if task.problem.is_some() => {
            format!("the reference, generators and limits of {} are built in", task.name)
        }
        Some(_) if !file.starts_with(&task.folder) => {
            format!("it goes in {}", task.place())
        }
        Some(role) => task.roles.why_unused(file, role)?,
        None if generators.iter().any(|it| answer_beside(it) == file) => return None,
        None if is_answer && has_input => format!("{stem} has another answer file"),
        None if is_answer => {
            return Some((format!("an answer without an input: add {stem}.in"), true))
        }
        None if file.is_dir() => "move this folder's cases up".into(),
        None if is_the_layouts => return None,
        None if stem.eq_ignore_ascii_case("metadata") => "the limits go in metadata.yaml".into(),
        None if languages::is_source(file) => {
            "a program's name is checker, or starts with correct, generator or singlegen".into()
        }
        None => "a case is NAME.in, with NAME.out or NAME.ans".into(),
    };
    Some((format!("not read: {reason}"), false))
}

/// What a run of the `chosen` problem, or of every solver, passes over among the problems' folders.
pub fn passed_over(chosen: Option<&Task>) -> Vec<Stray> {
    let stray = |path: PathBuf| {
        let name = file_name(&path);
        let own = tasks::ALL.iter().find(|task| task.name == name);
        // A folder of nothing but cases may be the chosen problem's, under a mistyped name.
        let is_meant = |task: &Task| {
            chosen.is_some_and(|it| it.folder == task.folder || task.roles.programs().count() > 0)
        };
        if own.is_some_and(|task| task.solver.is_some() || is_meant(task)) {
            return None;
        }
        let like =
            tasks::ALL.iter().find(|task| task.solver.is_some() && lookup::is_like(task, &name));
        let reason = match (like, own) {
            (Some(task), _) => format!("not read: cases of {} go in {}", task.name, task.place()),
            (None, Some(_)) => {
                format!("no solver has this name: give PROBLEM={} and SOLUTION", shell_word(&name))
            }
            (None, None) => format!(
                "not read: cases go in {}, or another problem's folder",
                tasks::ALL[0].place()
            ),
        };
        Some(Stray { name: checkout::show(&path), reason, is_fault: false, concerns_stress: true })
    };
    top_entries().into_iter().filter_map(stray).collect()
}
