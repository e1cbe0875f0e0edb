//! What a problem's folder holds beside its cases, in the layout of testcase.ac.

use super::layout::{answer_beside, file_name, split, ANSWERS};
use super::metadata::Metadata;
use crate::{languages, tree, Result};
use std::path::{Path, PathBuf};

/// testcase.ac has these only to verify a folder, or to show it.
const NOT_NEEDED: [&str; 3] = ["validator", "rejected", "description"];

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Reference,
    Generator,
    SingleGenerator,
    Checker,
    Metadata,
    Header,
}

impl Role {
    /// What a file is for, going by its name.
    pub fn of(path: &Path) -> Option<Role> {
        let (stem, ending) = split(path);
        Some(match (stem.to_lowercase().as_str(), ending.as_str()) {
            _ if path.is_dir() => return None,
            (_, "in" | "out" | "ans") => return None,
            (_, "h" | "hh" | "hpp" | "hxx" | "inc") => Role::Header,
            ("metadata", "yaml") => Role::Metadata,
            ("checker", _) => Role::Checker,
            (name, _) if name.starts_with("correct") => Role::Reference,
            (name, _) if name.starts_with("generator") => Role::Generator,
            (name, _) if name.starts_with("singlegen") => Role::SingleGenerator,
            _ => return None,
        })
    }
}

/// The files that have a role, in the order of their names.
#[derive(Clone, Default)]
pub struct Roles(Vec<(Role, PathBuf)>);

impl Roles {
    /// A folder that cannot be read is reported with its cases.
    pub fn read(path: &Path) -> Roles {
        let files = tree::entries(path).unwrap_or_default().into_iter();
        Roles(files.filter_map(|file| Some((Role::of(&file)?, file))).collect())
    }

    /// The files that are used in this role.
    pub fn used(&self, role: Role) -> Vec<&Path> {
        let all = self.0.iter().filter(|it| it.0 == role).map(|it| it.1.as_path());
        let runnable = all.clone().filter(|path| is_runnable(path));
        match role {
            Role::Generator | Role::SingleGenerator if self.first(Role::Reference).is_some() => {
                runnable.collect()
            }
            // Without a reference, nothing answers an input but a stored answer.
            Role::Generator => Vec::new(),
            Role::SingleGenerator => {
                runnable.filter(|path| answer_beside(path).is_some()).collect()
            }
            Role::Reference => runnable.take(1).collect(),
            // One that cannot be built is an error, and no reason to compare plainly.
            Role::Checker => runnable.chain(all).take(1).collect(),
            Role::Metadata => all.take(1).collect(),
            Role::Header => all.filter(|_| self.programs().next().is_some()).collect(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn first(&self, role: Role) -> Option<&Path> {
        self.used(role).first().copied()
    }

    pub fn metadata(&self) -> Result<Metadata> {
        self.first(Role::Metadata).map_or(Ok(Metadata::default()), Metadata::read)
    }

    pub fn programs(&self) -> impl Iterator<Item = &Path> {
        self.0.iter().map(|it| it.1.as_path()).filter(|path| is_runnable(path))
    }

    /// Whether this file is used, or is one that the layout has and we do not need.
    pub fn accounts_for(&self, file: &Path) -> bool {
        let is_its_answer = |generator: &&Path| answer_beside(generator).as_deref() == Some(file);
        let name = file_name(file).to_lowercase();
        match Role::of(file) {
            Some(Role::Reference) => self.first(Role::Reference).is_some(),
            Some(role) => self.used(role).contains(&file),
            None if self.used(Role::SingleGenerator).iter().any(is_its_answer) => true,
            None => {
                !ANSWERS.contains(&&*split(file).1)
                    && NOT_NEEDED.iter().any(|start| name.starts_with(start))
            }
        }
    }
}

fn is_runnable(path: &Path) -> bool {
    languages::of(path).is_some()
}

/// What a program may import: the sources in its language that lie beside it and have no role.
pub fn modules_beside(program: &Path) -> Vec<PathBuf> {
    let mut files = tree::entries(&program.with_file_name(".")).unwrap_or_default();
    files.retain(|file| file.extension() == program.extension() && Role::of(file).is_none());
    files
}
