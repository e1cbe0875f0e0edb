//! What a problem's folder holds beside its cases, in the layout of testcase.ac.

use super::layout::{answer_beside, file_name, free_stem, split, ANSWERS};
use super::metadata::Metadata;
use crate::{checkout, languages, text, tree, Result};
use std::path::{Path, PathBuf};

/// testcase.ac has these only to verify a folder, or to show it.
const NOT_NEEDED: [&str; 2] = ["rejected", "description"];

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Reference,
    Generator,
    SingleGenerator,
    Checker,
    Validator,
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
            ("validator", _) => Role::Validator,
            (name, _) if name.starts_with("correct") => Role::Reference,
            (name, _) if name.starts_with("generator") => Role::Generator,
            (name, _) if name.starts_with("singlegen") => Role::SingleGenerator,
            _ => return None,
        })
    }
}

/// The files that have a role: those of the highest folder first, and each folder's by name.
#[derive(Clone, Default)]
pub struct Roles(Vec<(Role, PathBuf)>);

impl Roles {
    /// A folder that cannot be read is reported with its cases.
    pub fn read(layers: &[&Path]) -> Roles {
        let files = layers.iter().flat_map(|folder| tree::entries(folder).unwrap_or_default());
        Roles(files.filter_map(|file| Some((Role::of(&file)?, file))).collect())
    }

    /// The files that are used in this role. References come in the order in which they are asked.
    pub fn used(&self, role: Role) -> Vec<&Path> {
        let all = self.named_for(role);
        let runnable = all.clone().filter(|path| is_runnable(path));
        match role {
            Role::Generator | Role::SingleGenerator => runnable.collect(),
            // Whoever writes a solution and a brute force tends to misread the statement the same
            // way twice, so testcase.ac's come first.
            Role::Reference => lowest_folder_first(runnable),
            // One that cannot be built is an error, and no reason to compare plainly.
            Role::Checker => {
                let highest = all.clone().next().and_then(Path::parent);
                runnable.filter(|path| path.parent() == highest).chain(all).take(1).collect()
            }
            Role::Validator => runnable.take(1).collect(),
            Role::Metadata => first_of_each_folder(all),
            Role::Header if self.programs().next().is_some() => all.collect(),
            Role::Header => Vec::new(),
        }
    }

    /// The files whose names give them this role, used or not.
    fn named_for(&self, wanted: Role) -> impl Iterator<Item = &Path> + Clone {
        self.0.iter().filter(move |(role, _)| *role == wanted).map(|(_, path)| path.as_path())
    }

    /// The references whose language is not one of ours.
    pub fn foreign_references(&self) -> impl Iterator<Item = &Path> {
        let is_foreign = |path: &&Path| languages::is_source(path) && !is_runnable(path);
        self.named_for(Role::Reference).filter(is_foreign)
    }

    /// A name for one more program, as `correct` or else `correct_2`, that none has in any folder.
    pub fn free_stem(&self, usual: &str) -> String {
        let taken: Vec<PathBuf> = self.0.iter().map(|(_, path)| path.clone()).collect();
        free_stem(usual, '_', &taken)
    }

    /// A program's name, or its whole path if another folder has a program of that name.
    pub fn label(&self, program: &Path) -> String {
        let namesakes = self.programs().filter(|other| other.file_name() == program.file_name());
        if namesakes.count() > 1 {
            return checkout::show(program);
        }
        file_name(program)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn first(&self, role: Role) -> Option<&Path> {
        self.used(role).first().copied()
    }

    pub fn metadata(&self) -> Result<Metadata> {
        Metadata::read(&self.used(Role::Metadata))
    }

    pub fn programs(&self) -> impl Iterator<Item = &Path> {
        self.0.iter().map(|(_, path)| path.as_path()).filter(|path| is_runnable(path))
    }

    /// Whether this file is used, or is one that the layout has and we do not need.
    pub fn accounts_for(&self, file: &Path) -> bool {
        let is_its_answer = |generator: &&Path| answer_beside(generator).as_deref() == Some(file);
        let name = file_name(file).to_lowercase();
        match Role::of(file) {
            Some(role) => self.used(role).contains(&file),
            None if self.used(Role::SingleGenerator).iter().any(is_its_answer) => true,
            None if self.is_imported(file) => true,
            None => {
                !ANSWERS.contains(&&*split(file).1)
                    && NOT_NEEDED.iter().any(|start| name.starts_with(start))
            }
        }
    }

    /// Whether a program beside it has its name in its text, or else a source that is itself imported.
    fn is_imported(&self, file: &Path) -> bool {
        let mut unread: Vec<PathBuf> =
            self.programs().filter(|program| may_import(program, file)).map(Into::into).collect();
        let mut unnamed = unread.first().map(|program| modules_beside(program)).unwrap_or_default();
        while let Some(source) = unread.pop() {
            let (text, _) = text::read_leniently(&source).unwrap_or_default();
            let named: Vec<PathBuf>;
            (named, unnamed) =
                unnamed.into_iter().partition(|module| text::has_word(&text, &split(module).0));
            if named.iter().any(|module| module.file_name() == file.file_name()) {
                return true;
            }
            unread.extend(named);
        }
        false
    }
}

fn first_of_each_folder<'a>(files: impl Iterator<Item = &'a Path>) -> Vec<&'a Path> {
    let mut firsts: Vec<&Path> = files.collect();
    firsts.dedup_by_key(|path| path.parent());
    firsts
}

fn lowest_folder_first<'a>(files: impl Iterator<Item = &'a Path>) -> Vec<&'a Path> {
    let highest_first: Vec<&Path> = files.collect();
    let folders = highest_first.chunk_by(|one, other| one.parent() == other.parent());
    folders.rev().flatten().copied().collect()
}

fn is_runnable(path: &Path) -> bool {
    languages::of(path).is_some()
}

/// A program may import the sources in its language that lie beside it and have no role. It may
/// import the validator too, as a generator does that checks its own inputs.
fn may_import(program: &Path, file: &Path) -> bool {
    file.with_file_name(".") == program.with_file_name(".")
        && file.extension() == program.extension()
        && file.file_name() != program.file_name()
        && matches!(Role::of(file), None | Some(Role::Validator))
}

/// All that a program may import.
pub fn modules_beside(program: &Path) -> Vec<PathBuf> {
    let mut files = tree::entries(&program.with_file_name(".")).unwrap_or_default();
    files.retain(|file| may_import(program, file));
    files
}
