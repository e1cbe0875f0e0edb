//! What a problem's folder holds beside its cases, in the layout of testcase.ac.

use super::layout::{answer_beside, file_name, split};
use super::metadata::Metadata;
use crate::{languages, tree, Result};
use std::path::{Path, PathBuf};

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

    pub fn name(self) -> &'static str {
        match self {
            Role::Reference => "reference",
            Role::Generator | Role::SingleGenerator => "generator",
            Role::Checker => "checker",
            Role::Metadata => "metadata",
            Role::Header => "header",
        }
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
            Role::Generator | Role::SingleGenerator => {
                let is_stored =
                    |path: &Path| role == Role::SingleGenerator && answer_beside(path).is_some();
                runnable
                    .filter(|path| self.first(Role::Reference).is_some() || is_stored(path))
                    .collect()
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

    /// One that we cannot build.
    pub fn foreign_reference(&self) -> Option<&Path> {
        let mut references = self.0.iter().filter(|it| it.0 == Role::Reference);
        references.find(|it| !is_runnable(&it.1)).map(|it| it.1.as_path())
    }

    pub fn metadata(&self) -> Result<Metadata> {
        self.first(Role::Metadata).map_or(Ok(Metadata::default()), Metadata::read)
    }

    pub fn programs(&self) -> impl Iterator<Item = &Path> {
        self.0.iter().map(|it| it.1.as_path()).filter(|path| is_runnable(path))
    }

    /// `None` if it is used.
    pub fn why_unused(&self, file: &Path, role: Role) -> Option<String> {
        Some(match self.used(role)[..] {
            ref used if used.contains(&file) => return None,
            _ if role == Role::Header => "no program beside it could include it".into(),
            _ if is_runnable(file) && matches!(role, Role::Generator | Role::SingleGenerator) => {
                "no reference is there to answer its inputs".into()
            }
            [first, ..] if is_runnable(file) || role == Role::Metadata => {
                format!("the {} is {}", role.name(), file_name(first))
            }
            _ => format!("a {} ends in one of {}", role.name(), languages::extensions()),
        })
    }
}

fn is_runnable(path: &Path) -> bool {
    languages::of(path).is_some()
}

/// The sources in a program's language that lie beside it and have no role, so that it may import them.
pub fn modules_beside(program: &Path) -> Vec<PathBuf> {
    let mut files = tree::entries(&program.with_file_name(".")).unwrap_or_default();
    files.retain(|file| file.extension() == program.extension() && Role::of(file).is_none());
    files
}
