//! What lies among the cases and is not used, and why.

use super::cases;
use super::layout::{
    file_name, is_hidden, is_number, is_stored_input, split, top_entries, ANSWERS, CASE_NAMES,
};
use super::metadata::{Metadata, KEYS};
use super::roles::Role;
use super::tasks::{self, Task};
use crate::terminal::{clip, shell_word};
use crate::{checkout, languages, tree, Fault};
use std::path::{Path, PathBuf};

/// The name of something in a folder of cases that will not be run, and why.
pub type Stray = (String, Fault);

/// The strays in the user's own folders of `task`, of which the `solution` is none. What testcase.ac
/// keeps is not for the user to mend.
pub fn find(task: &Task, solution: Option<&Path>) -> Vec<Stray> {
    let of_cases = cases::find(task).into_iter().flat_map(|case| [case.input, case.answer]);
    let used: Vec<PathBuf> = of_cases.flatten().collect();
    let mut strays = Vec::new();
    for (kind, folder) in task.own_folders() {
        let files = tree::entries(folder).unwrap_or_else(|reason| {
            strays.push((format!("{kind}/"), Fault::Case(reason)));
            Vec::new()
        });
        let holds_solutions = task.with_solutions.iter().any(|other| other == folder);
        for file in files.iter().filter(|file| !used.contains(file) && !is_hidden(file)) {
            let name = format!("{kind}/{}", file_name(file));
            if task.roles.used(Role::Metadata).contains(&file.as_path()) {
                strays.extend(unread_keys(file).into_iter().map(|fault| (name.clone(), fault)));
            }
            let fault = match why_not_run(task, file, &files) {
                _ if solution.is_some_and(|solution| tree::is_same(solution, file)) => None,
                _ if holds_solutions && !is_meant_for_the_judge(file) => None,
                // There, `mine.out` may well be a program, and must not fail the run.
                Some(Fault::Case(why)) if holds_solutions => Some(Fault::Skipped(why)),
                fault => fault,
            };
            strays.extend(fault.map(|fault| (name, fault)));
        }
    }
    if let Some(Err(reason)) = task.borrowed.as_deref().map(tree::entries) {
        strays.push(("testcase.ac/".into(), Fault::Case(reason)));
    }
    strays
}

fn unread_keys(metadata: &Path) -> Vec<Fault> {
    let report = |(line, key): (usize, String)| {
        let key = clip(&key, 40);
        Fault::Skipped(format!(
            "line {line}: \"{key}\" is not read; the keys are {KEYS}, each with a colon"
        ))
    };
    Metadata::read(&[metadata]).unwrap_or_default().unread.into_iter().map(report).collect()
}

/// Whether a file among solutions seems to be meant for the judge. The rest is not for us to mind.
fn is_meant_for_the_judge(file: &Path) -> bool {
    let (stem, ending) = split(file);
    let is_answer = ANSWERS.contains(&ending.as_str()) && file_name(file) != "a.out";
    let is_text = file.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("txt"));
    let holds_cases =
        tree::entries(file).is_ok_and(|inside| inside.iter().any(|file| is_stored_input(file)));
    match Role::of(file) {
        Some(role) => role != Role::Header,
        None => is_answer || is_text || holds_cases || stem == "metadata",
    }
}

/// Why a file that is part of no case is not run. `None` if it has another use.
fn why_not_run(task: &Task, file: &Path, files: &[PathBuf]) -> Option<Fault> {
    let (stem, ending) = split(file);
    let has_input = files.iter().any(|other| is_stored_input(other) && split(other).0 == stem);
    if task.roles.accounts_for(file) {
        return None;
    } else if ANSWERS.contains(&ending.as_str()) && !has_input {
        return Some(Fault::Case(format!("an answer without an input: add {stem}.in")));
    }
    Some(Fault::Skipped(match Role::of(file) {
        Some(_) if task.built_in.is_some() => {
            format!("not read: the reference, generators and limits of {} are built in", task.name)
        }
        None if !languages::is_source(file) => {
            format!("not read: {CASE_NAMES}, in no subfolder; limits go in metadata.yaml")
        }
        Some(Role::Checker) if languages::of(file).is_some() => {
            "not run: another checker decides".into()
        }
        Some(Role::Validator) if languages::of(file).is_some() => {
            "not run: another validator decides".into()
        }
        _ => format!(
            "not run: {} may hold checker, validator, correct*, generator* and singlegen*, as {}",
            task.place(),
            languages::extensions()
        ),
    }))
}

/// What a run of the `chosen` problem, or of every solver, passes over among the problems' folders.
pub fn passed_over(chosen: Option<&Task>) -> Vec<Stray> {
    // A folder of nothing but cases may be the chosen problem's, under a mistyped name.
    let is_a_problem = |task: &Task| is_number(&task.name) || !task.roles.is_empty();
    let is_meant = |task: &Task| {
        chosen.is_some_and(|chosen| chosen.folder == task.folder || is_a_problem(task))
    };
    let stray = |path: PathBuf| {
        let name = file_name(&path);
        let reason = match tasks::ALL.iter().find(|task| task.name == name) {
            Some(task) if task.solver.is_some() || is_meant(task) => return None,
            Some(_) => {
                format!("no solver has this name: give PROBLEM={} and SOLUTION", shell_word(&name))
            }
            None => match tasks::ALL.iter().find(|task| task.names().any(|other| other == name)) {
                Some(task) => format!("not read: the cases of {name} go in {}", task.place()),
                None => {
                    let example = chosen.unwrap_or(&tasks::ALL[0]).place();
                    format!("not read: cases go in a folder such as {example}")
                }
            },
        };
        Some((checkout::show(&path), Fault::Skipped(reason)))
    };
    top_entries().into_iter().filter_map(stray).collect()
}
