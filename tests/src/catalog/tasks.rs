//! The problems of this checkout: those that the judge knows, the workspace's other solvers, and
//! any other folder of cases.

use super::layout::{self, file_name};
use super::roles::Roles;
use crate::judges::{Judge, Listing};
use crate::problems::Problem;
use crate::{checkout, problems, Result};
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub struct Task {
    /// Of its solver's folder, its submission file, and the folders of its cases.
    pub name: String,
    pub solver: Option<PathBuf>,
    pub problem: Option<&'static dyn Problem>,
    /// Empty for a built-in problem.
    pub roles: Roles,
}

pub fn all() -> Vec<Task> {
    let known = |&problem: &&'static dyn Problem| Task {
        name: problem.name().to_string(),
        solver: Some(checkout::path(problem.name())),
        problem: Some(problem),
        roles: Roles::default(),
    };
    let other = |name: String, solver: Option<PathBuf>| Task {
        roles: Roles::read(&layout::folder("cases", &name)),
        name,
        solver,
        problem: None,
    };
    let mut tasks: Vec<Task> = problems::ALL.iter().map(known).collect();
    let mut cargo = checkout::cargo("metadata", &checkout::path(""));
    let json = cargo.args(["--no-deps", "--format-version=1"]).output().map(|done| done.stdout);
    for manifest in checkout::paths_in_json(&json.unwrap_or_default(), "manifest_path") {
        let folder = manifest.parent().unwrap_or(Path::new("")).to_path_buf();
        let is_solver = ["build.rs", "src/main.rs"].iter().all(|file| folder.join(file).exists());
        if is_solver && tasks.iter().all(|task| task.name != file_name(&folder)) {
            tasks.push(other(file_name(&folder), Some(folder)));
        }
    }
    for name in layout::top_entries().iter().filter(|it| it.is_dir()).map(|it| file_name(it)) {
        if !tasks.iter().any(|task| task.is_called(&name)) {
            tasks.push(other(name, None));
        }
    }
    tasks
}

/// As in `this or that`.
pub fn names() -> String {
    all().into_iter().map(|task| task.name).collect::<Vec<_>>().join(" or ")
}

/// The task with this name, number or title. A number or a title is one judge's.
pub fn called(name: &str) -> Option<(Task, Option<Judge>)> {
    let task = all().into_iter().find(|task| task.is_called(name))?;
    let judge = task.listing_called(name).map(|it| it.judge);
    Some((task, judge))
}

/// Whatever the letter case and punctuation.
fn is_alike(one: &str, other: &str) -> bool {
    let letters = |text: &str| text.to_lowercase().replace(|it: char| !it.is_alphanumeric(), "");
    letters(one) == letters(other)
}

impl Task {
    pub fn is_called(&self, name: &str) -> bool {
        is_alike(&self.name, name) || self.listing_called(name).is_some()
    }

    fn listing_called(&self, name: &str) -> Option<&'static Listing> {
        self.listings().iter().find(|it| is_alike(it.number, name) || is_alike(it.title, name))
    }

    fn listings(&self) -> &'static [Listing] {
        self.problem.map_or(&[], |problem| problem.listings())
    }

    /// The folder of its solver's package.
    pub fn solver(&self) -> Result<&Path> {
        let missing = || {
            format!(
                "{} has no solver in this workspace; check and stress take SOLUTION or RUN",
                self.name
            )
        };
        self.solver.as_deref().ok_or_else(missing)
    }

    /// What the judge knows of the problem, or what `command` would need.
    pub fn problem_for(&self, command: &str, needs: &str) -> Result<&'static dyn Problem> {
        self.problem.ok_or(format!(
            "{command} needs {needs} for {} inside the judge: implement `Problem` in \
             tests/src/problems/, as docs/architecture.md shows",
            self.name
        ))
    }
}
