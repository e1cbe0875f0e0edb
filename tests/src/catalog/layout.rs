//! Where a problem's files lie, and what their names say.

use crate::{checkout, tree};
use std::path::{self, Path, PathBuf};

const KINDS: [&str; 2] = ["samples", "cases"];
/// The endings of an answer file. Where there are both, the first is read.
pub const ANSWERS: [&str; 2] = ["out", "ans"];
/// Where a clone of testcase.ac has BOJ's problems, from the checkout.
pub const CLONE: &str = "../testcase-ac/testcase/boj";
/// Where it has those of every contest.
const ALL_CONTESTS: &str = "../testcase-ac/testcase";
pub const CASE_NAMES: &str = "a case is NAME.in, with either NAME.out or NAME.ans";

pub fn folder(kind: &str, problem: &str) -> PathBuf {
    checkout::path("tests").join(kind).join(problem)
}

pub fn is_number(name: &str) -> bool {
    name.parse::<u32>().is_ok()
}

/// The folder of a BOJ number, if testcase.ac's clone lies beside the checkout and has it.
pub fn in_clone(number: &str) -> Option<PathBuf> {
    let folder = checkout::path(CLONE).join(number);
    (is_number(number) && folder.is_dir()).then_some(folder)
}

/// Whether a file is the user's, and not testcase.ac's. That does not depend on whether PROBLEM has
/// reached its folder by a number or by a path.
pub fn is_ones_own(file: &Path) -> bool {
    let theirs = checkout::path(ALL_CONTESTS);
    !file.ancestors().any(|folder| tree::is_same(folder, &theirs))
}

/// The folder at the top of the checkout in which people keep their solutions to a problem.
pub fn of_solutions(number: &str) -> Option<PathBuf> {
    Some(checkout::path(number)).filter(|folder| folder.is_dir())
}

/// The problems' folders, and whatever lies beside them.
pub fn top_entries() -> Vec<PathBuf> {
    let entries =
        KINDS.map(|kind| tree::entries(&checkout::path("tests").join(kind)).unwrap_or_default());
    entries.concat().into_iter().filter(|path| !is_hidden(path)).collect()
}

/// A file's name without its ending, and that ending in lower case. Notepad adds `.txt`.
pub fn split(path: &Path) -> (String, String) {
    let name = file_name(path);
    let length = name.to_ascii_lowercase().strip_suffix(".txt").map_or(name.len(), str::len);
    let (stem, ending) = name[..length].rsplit_once('.').unwrap_or((&name[..length], ""));
    (stem.to_string(), ending.to_lowercase())
}

/// The `usual` stem, or else that with the `separator` and a number from 2 on, so that none of the
/// files that are `taken` has it in any letter case.
pub fn free_stem(usual: &str, separator: char, taken: &[PathBuf]) -> String {
    let mut stem = usual.to_string();
    let mut copy = 1;
    while taken.iter().any(|file| split(file).0.eq_ignore_ascii_case(&stem)) {
        copy += 1;
        stem = format!("{usual}{separator}{copy}");
    }
    stem
}

pub fn is_input(path: &Path) -> bool {
    split(path).1 == "in"
}

/// Whether it is named as `1.in` or as `testcase_1.txt`.
pub fn is_stored_input(path: &Path) -> bool {
    let (stem, ending) = split(path);
    is_input(path)
        || stem.to_lowercase().starts_with("testcase") && ending.is_empty() && !path.is_dir()
}

/// Whether its name starts with a dot, as `.DS_Store` does.
pub fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.to_string_lossy().starts_with('.'))
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

/// The stored answer to a `singlegen`'s input, if there is one.
pub fn answer_beside(generator: &Path) -> Option<PathBuf> {
    let file = generator.with_file_name(file_name(generator) + ".out");
    file.symlink_metadata().is_ok().then_some(file)
}

/// Where a program's headers may be: beside it, in the problem's other `layers`, and in a clone of
/// testcase.ac, with testlib.
pub fn header_folders(program: &Path, layers: &[&Path]) -> Vec<PathBuf> {
    let beside = program.with_file_name(".");
    let others = layers.iter().copied().filter(|&layer| program.parent() != Some(layer));
    let mut folders: Vec<PathBuf> =
        [beside.as_path()].into_iter().chain(others).flat_map(path::absolute).collect();
    let real_folders = folders.iter().flat_map(|folder| folder.canonicalize());
    let ways: Vec<PathBuf> =
        folders.iter().cloned().chain(program.canonicalize()).chain(real_folders).collect();
    let above = ways.iter().flat_map(|way| way.ancestors());
    folders.extend(above.map(|top| top.join("third_party/testlib")).find(|path| path.is_dir()));
    folders
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn headers_are_looked_for_beside_the_program_and_then_in_the_other_layers() {
        let layers = ["/absent/high", "/absent/own", "/absent/low"].map(Path::new);
        let folders = header_folders(Path::new("/absent/own/correct.cpp"), &layers);
        assert_eq!(folders, [layers[1], layers[0], layers[2]]);
    }
}
