//! The problems of this checkout: those that the judge knows, the workspace's other solvers, and
//! any other folder of cases.

use super::layout::{self, file_name};
use super::roles::Roles;
use crate::judges::Judge;
use crate::problems::{self, BuiltIn};
use crate::{checkout, Result};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

#[derive(Clone, Default)]
pub struct Task {
    /// Of its solver's folder, its submission file, and the folders of its cases.
    pub name: String,
    /// What PROBLEM is set to in a command to paste.
    pub address: String,
    /// The judge that its address stands for, unless that is the usual one.
    pub judge: Option<Judge>,
    pub solver: Option<PathBuf>,
    pub built_in: Option<&'static BuiltIn>,
    /// Of its own cases and programs.
    pub folder: PathBuf,
    pub samples: Option<PathBuf>,
    /// Empty for a built-in problem.
    pub roles: Roles,
}

pub static ALL: LazyLock<Vec<Task>> = LazyLock::new(|| {
    let known = |&problem: &&'static BuiltIn| Task {
        built_in: Some(problem),
        roles: Roles::default(),
        ..Task::of_checkout(problem.name.into(), Some(checkout::path(problem.name)))
    };
    let mut tasks: Vec<Task> = problems::ALL.iter().map(known).collect();
    let mut cargo = checkout::cargo("metadata", &checkout::path(""));
    let json = cargo.args(["--no-deps", "--format-version=1"]).output().map(|done| done.stdout);
    for manifest in checkout::paths_in_json(&json.unwrap_or_default(), "manifest_path") {
        let folder = manifest.parent().unwrap_or(Path::new("")).to_path_buf();
        let is_solver = ["build.rs", "src/main.rs"].iter().all(|file| folder.join(file).exists());
        if is_solver && tasks.iter().all(|task| task.name != file_name(&folder)) {
            tasks.push(Task::of_checkout(file_name(&folder), Some(folder)));
        }
    }
    for name in layout::top_entries().iter().filter(|it| it.is_dir()).map(|it| file_name(it)) {
        if !tasks.iter().any(|task| task.names().any(|it| it == name)) {
            tasks.push(Task::of_checkout(name, None));
        }
    }
    tasks
});

/// As in `this or that`.
pub fn list<'a>(tasks: impl IntoIterator<Item = &'a Task>) -> String {
    tasks.into_iter().map(|task| task.name.as_str()).collect::<Vec<_>>().join(" or ")
}

impl Task {
    fn of_checkout(name: String, solver: Option<PathBuf>) -> Task {
        let samples = Some(layout::folder("samples", &name));
        let own = layout::folder("cases", &name);
        let borrowed = layout::in_clone(&name).filter(|_| solver.is_some() && !own.exists());
        Task { solver, samples, ..Task::at(borrowed.unwrap_or(own), &name, &name) }
    }

    /// A folder that may lie anywhere.
    pub fn at(folder: PathBuf, name: &str, address: &str) -> Task {
        let (name, address, roles) = (name.into(), address.into(), Roles::read(&folder));
        Task { name, address, folder, roles, ..Task::default() }
    }

    /// Its own, and the number and the title that each judge gives it.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        let listings = self.built_in.iter().flat_map(|problem| problem.listings);
        let listed = listings.flat_map(|listing| [listing.number, listing.title]);
        [self.name.as_str()].into_iter().chain(listed)
    }

    /// Each folder of its cases, after the word that their names start with.
    pub fn folders(&self) -> impl Iterator<Item = (&'static str, &Path)> {
        let samples = self.samples.iter().map(|folder| ("samples", folder.as_path()));
        samples.chain([("cases", self.folder.as_path())])
    }

    /// Where its user is told to put a file.
    pub fn place(&self) -> String {
        checkout::show(&self.folder) + "/"
    }

    /// The folder of its solver's package.
    pub fn solver(&self) -> Result<&Path> {
        let (name, remedy) = (&self.name, "check and stress take SOLUTION or RUN");
        self.solver.as_deref().ok_or(format!("{name} has no solver in this workspace; {remedy}"))
    }

    /// What the judge knows of the problem, or what `command` would need.
    pub fn problem_for(&self, command: &str, needs: &str) -> Result<&'static BuiltIn> {
        self.built_in.ok_or(format!(
            "{command} needs {needs} for {} inside the judge: describe it as a `BuiltIn` in \
             tests/src/problems/, as docs/architecture.md shows",
            self.name
        ))
    }
}
