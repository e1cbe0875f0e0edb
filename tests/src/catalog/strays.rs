//! What lies among the cases and is not used, and why.

use super::cases;
use super::layout::{
    answer_beside, file_name, is_hidden, is_stored_input, split, top_entries, ANSWERS, CASE_NAMES,
};
use super::lookup;
use super::roles::Role;
use super::tasks::{self, Task};
use crate::terminal::shell_word;
use crate::{checkout, languages, tree, Fault};
use std::path::{Path, PathBuf};

/// The name of something in a folder of cases that will not be run, and why.
pub type Stray = (String, Fault);

/// Those in the folders of `task`.
pub fn find(task: &Task) -> Vec<Stray> {
    let used: Vec<PathBuf> = cases::find(task)
        .into_iter()
        .flat_map(|case| [case.input, case.answer])
        .flatten()
        .collect();
    let mut strays = Vec::new();
    for (kind, folder) in task.folders() {
        let files = tree::entries(folder).unwrap_or_else(|reason| {
            strays.push((format!("{kind}/"), Fault::Case(reason)));
            Vec::new()
        });
        for file in files.iter().filter(|file| !used.contains(file) && !is_hidden(file)) {
            let name = format!("{kind}/{}", file_name(file));
            strays.extend(why_not_run(task, file, &files).map(|fault| (name, fault)));
        }
    }
    strays
}

/// For a file that is part of no case; `None` if it has another use.
fn why_not_run(task: &Task, file: &Path, files: &[PathBuf]) -> Option<Fault> {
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
        Some(_) if task.built_in.is_some() => {
            format!("the reference, generators and limits of {} are built in", task.name)
        }
        Some(_) if !file.starts_with(&task.folder) => {
            format!("it goes in {}", task.place())
        }
        Some(role) => task.roles.why_unused(file, role)?,
        None if generators.iter().any(|it| answer_beside(it).as_deref() == Some(file)) => {
            return None
        }
        None if is_answer && has_input => format!("{stem} has another answer file"),
        None if is_answer => {
            return Some(Fault::Case(format!("an answer without an input: add {stem}.in")))
        }
        None if file.is_dir() => "move this folder's cases up".into(),
        None if is_the_layouts => return None,
        None if stem.eq_ignore_ascii_case("metadata") => "the limits go in metadata.yaml".into(),
        None if languages::is_source(file) => {
            // A program beside it may still import it.
            let rule =
                "a program's name is checker, or starts with correct, generator or singlegen";
            return Some(Fault::Skipped(format!("not run: {rule}")));
        }
        None => CASE_NAMES.into(),
    };
    Some(Fault::Skipped(format!("not read: {reason}")))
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
        Some((checkout::show(&path), Fault::Skipped(reason)))
    };
    top_entries().into_iter().filter_map(stray).collect()
}
