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
    /// The name of its solver's folder, of its submission file, and of the folders of its cases.
    pub name: String,
    /// What PROBLEM is set to in a command to paste.
    pub address: String,
    /// The judge that its address stands for, unless that is the usual one.
    pub judge: Option<Judge>,
    pub solver: Option<PathBuf>,
    pub built_in: Option<&'static BuiltIn>,
    /// Where its user's cases and programs go. Every hint points here.
    pub folder: PathBuf,
    pub samples: Option<PathBuf>,
    /// The checkout's `N/` for each of its numbers. They lie on top, and hold solutions too.
    pub with_solutions: Vec<PathBuf>,
    /// testcase.ac's folder for its number. It lies under the others, and is only read.
    pub borrowed: Option<PathBuf>,
    /// The programs and metadata of its folders. A built-in problem has none.
    pub roles: Roles,
}

pub static ALL: LazyLock<Vec<Task>> = LazyLock::new(|| {
    let known = |&built_in: &&'static BuiltIn| Task {
        built_in: Some(built_in),
        roles: Roles::default(),
        with_solutions: built_in
            .listings
            .iter()
            .flat_map(|listing| layout::of_solutions(listing.number))
            .collect(),
        ..Task::of_checkout(built_in.name.into(), Some(checkout::path(built_in.name)))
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
    for name in
        layout::top_entries().iter().filter(|path| path.is_dir()).map(|path| file_name(path))
    {
        if !tasks.iter().any(|task| task.names().any(|other| other == name)) {
            tasks.push(Task::of_checkout(name, None));
        }
    }
    tasks
});

/// Their names, as in `this or that`.
pub fn list<'a>(tasks: impl IntoIterator<Item = &'a Task>) -> String {
    tasks.into_iter().map(|task| task.name.as_str()).collect::<Vec<_>>().join(" or ")
}

impl Task {
    /// The checkout's folders of this name, on top of testcase.ac's if the name is a number there.
    pub fn of_checkout(name: String, solver: Option<PathBuf>) -> Task {
        let with_solutions = layout::of_solutions(&name).filter(|_| layout::is_number(&name));
        let task = Task {
            address: name.clone(),
            solver,
            folder: layout::folder("cases", &name),
            samples: Some(layout::folder("samples", &name)),
            with_solutions: Vec::from_iter(with_solutions),
            borrowed: layout::in_clone(&name),
            name,
            ..Task::default()
        };
        task.with_roles()
    }

    /// A folder that may lie anywhere.
    pub fn at(folder: PathBuf, name: &str, address: &str) -> Task {
        Task { name: name.into(), address: address.into(), folder, ..Task::default() }.with_roles()
    }

    /// The same with only its folders in `tests/`, for a user who gave the path of one.
    pub fn standing_alone(&self, path: &str) -> Task {
        if self.built_in.is_some() || self.borrowed.is_none() && self.with_solutions.is_empty() {
            return self.clone();
        }
        Task { address: path.into(), with_solutions: Vec::new(), borrowed: None, ..self.clone() }
            .with_roles()
    }

    fn with_roles(self) -> Task {
        Task { roles: Roles::read(&self.layers()), ..self }
    }

    /// Its own name, and the number and the title that each judge gives it.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        let listings = self.built_in.iter().flat_map(|built_in| built_in.listings);
        let listed = listings.flat_map(|listing| [listing.number, listing.title]);
        [self.name.as_str()].into_iter().chain(listed)
    }

    /// Its user's folders from the lowest up, each after what a report calls it.
    pub fn own_folders(&self) -> impl DoubleEndedIterator<Item = (String, &Path)> {
        let samples = self.samples.iter().map(|folder| ("samples".into(), folder.as_path()));
        let on_top = self.with_solutions.iter().map(|folder| (file_name(folder), folder.as_path()));
        samples.chain([("cases".into(), self.folder.as_path())]).chain(on_top)
    }

    /// All its folders that exist, from the highest down.
    pub fn layers(&self) -> Vec<&Path> {
        let own = self.own_folders().rev().map(|(_, folder)| folder);
        own.chain(self.borrowed.as_deref()).filter(|folder| folder.is_dir()).collect()
    }

    /// Where its user is told to put a file.
    pub fn place(&self) -> String {
        checkout::show(&self.folder) + "/"
    }

    /// The folder of its solver's package.
    pub fn solver(&self) -> Result<&Path> {
        let name = &self.name;
        let remedy = "check and stress take SOLUTION or RUN";
        self.solver.as_deref().ok_or(format!("{name} has no solver in this workspace; {remedy}"))
    }

    /// What the judge knows of the problem, or what `command` would need.
    pub fn built_in_for(&self, command: &str, needs: &str) -> Result<&'static BuiltIn> {
        self.built_in.ok_or(format!(
            "{command} needs {needs} for {} inside the judge: describe it as a `BuiltIn` in \
             tests/src/problems/, as docs/architecture.md shows",
            self.name
        ))
    }
}
