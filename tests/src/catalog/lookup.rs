//! Which problem PROBLEM means.

use super::cases;
use super::layout::{self, file_name, is_number, is_stored_input, CASE_NAMES, CLONE};
use super::tasks::{self, Task};
use crate::judges::Judge;
use crate::{checkout, text, tree, Result};
use std::path::Path;

/// An exact name comes first, then a number, then a path, then a like name.
/// The error says what was expected in place of `given`.
pub fn task(given: &str) -> Result<Task> {
    if let Some(task) = tasks::ALL.iter().find(|task| task.names().any(|name| name == given)) {
        return Ok(as_listed(task, given));
    }
    let is_like = |task: &&Task| task.names().any(|name| are_spelt_alike(name, given));
    let like: Vec<&Task> = tasks::ALL.iter().filter(is_like).collect();
    let path = text::expand_home(given);
    if is_number(given) && like.is_empty() {
        let found = numbered(given).or_else(|| in_folder(&path, given).ok());
        return found.ok_or_else(|| instead_of_number(given));
    }
    // A bare word is a name before it is a folder.
    if path.is_dir() && (like.is_empty() || given.contains(std::path::is_separator)) {
        return in_folder(&path, given);
    }
    match like[..] {
        [task] => Ok(as_listed(task, given)),
        [] => Err(names_or_path("1931")),
        _ => Err(format!("exactly {}", tasks::list(like))),
    }
}

/// The problem of this number, if testcase.ac has it or the checkout's `N/` holds a part of it.
fn numbered(number: &str) -> Option<Task> {
    let task = Task::of_checkout(number.into(), None);
    let is_known =
        task.borrowed.is_some() || !task.roles.is_empty() || !cases::find(&task).is_empty();
    is_known.then_some(task)
}

fn names_or_path(number: &str) -> String {
    let known = tasks::list(&*tasks::ALL);
    format!("{known}, or the path of a problem's folder, such as {CLONE}/{number}")
}

/// What was expected in place of a number of which nothing is known.
fn instead_of_number(number: &str) -> String {
    let place = checkout::show(&layout::folder("cases", number));
    let remedy = format!("put a sample in {place}/, as 1.in and 1.out");
    if checkout::path(CLONE).is_dir() {
        return format!("a problem with a folder, but testcase.ac has none for {number}; {remedy}");
    }
    format!(
        "{}. There is no such clone of testcase.ac; make one, or {remedy}",
        names_or_path(number)
    )
}

/// One of ours, with the judge whose number or title was `given`. Offered commands keep the number.
fn as_listed(task: &Task, given: &str) -> Task {
    let mut task = task.clone();
    for listing in task.built_in.iter().flat_map(|built_in| built_in.listings) {
        let is_named =
            are_spelt_alike(listing.number, given) || are_spelt_alike(listing.title, given);
        if is_named && listing.judge != Judge::default() {
            task.judge = Some(listing.judge);
            task.address = listing.number.into();
        }
    }
    task
}

/// Whether two names differ at most in letter case and punctuation.
fn are_spelt_alike(one: &str, other: &str) -> bool {
    let letters =
        |text: &str| text.to_lowercase().replace(|next: char| !next.is_alphanumeric(), "");
    letters(one) == letters(other)
}

fn in_folder(path: &Path, given: &str) -> Result<Task> {
    let unreadable = |reason: String| format!("a folder that can be read; {reason}");
    let real = path.canonicalize().map_err(|error| unreadable(error.to_string()))?;
    let is_this = |folder: &Path| tree::is_same(folder, path);
    for task in tasks::ALL.iter() {
        if task.solver.as_deref().is_some_and(is_this) {
            return Ok(task.clone());
        } else if is_this(&task.folder) || task.samples.as_deref().is_some_and(is_this) {
            return Ok(task.standing_alone(given));
        }
    }
    let mut task = Task::at(path.components().collect(), &file_name(&real), given);
    let namesake = tasks::ALL.iter().find(|ours| ours.names().any(|name| name == task.name));
    task.solver = namesake.and_then(|ours| ours.solver.clone());
    let has_cases =
        tree::entries(path).map_err(unreadable)?.iter().any(|file| is_stored_input(file));
    let lack =
        format!("one problem's folder, but this holds no case and no reference: {CASE_NAMES}");
    (has_cases || !task.roles.is_empty()).then_some(task).ok_or(lack)
}
