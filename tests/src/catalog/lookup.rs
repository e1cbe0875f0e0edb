//! Which problem PROBLEM means.

use super::cases;
use super::layout::{file_name, is_number, is_stored_input, CASE_NAMES};
use super::tasks::{self, Task};
use crate::judges::Judge;
use crate::{text, tree, Result};
use std::path::Path;

/// An exact name comes first, then a number, then a path, then a like name.
/// The error says what was expected in place of `given`.
pub fn task(given: &str) -> Result<Task> {
    if let Some(task) = tasks::ALL.iter().find(|task| task.names().any(|name| name == given)) {
        return Ok(as_listed(task, given));
    }
    let is_like = |task: &&Task| task.names().any(|name| are_spelt_alike(name, given));
    let like: Vec<&Task> = tasks::ALL.iter().filter(is_like).collect();
    if let Some(task) = numbered(given).filter(|_| like.is_empty()) {
        return Ok(task);
    }
    let path = text::expand_home(given);
    // A bare word is a name before it is a folder.
    if path.is_dir() && (like.is_empty() || given.contains(std::path::is_separator)) {
        return in_folder(&path, given);
    }
    match like[..] {
        [task] => Ok(as_listed(task, given)),
        [] => {
            let number = if is_number(given) { given } else { "1931" };
            let example = format!("../testcase-ac/testcase/boj/{number}");
            let known = tasks::list(&*tasks::ALL);
            Err(format!("{known}, or the path of a problem's folder, such as {example}"))
        }
        _ => Err(format!("exactly {}", tasks::list(like))),
    }
}

/// The problem of this number, if testcase.ac has it or the checkout's `N/` holds a part of it.
fn numbered(given: &str) -> Option<Task> {
    let task = is_number(given).then(|| Task::of_checkout(given.into(), None))?;
    let is_known =
        task.borrowed.is_some() || !task.roles.is_empty() || !cases::find(&task).is_empty();
    is_known.then_some(task)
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
