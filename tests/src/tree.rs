//! Folders, with all that is in them.

use crate::{about, Result};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{fs, io};

/// What is in `folder`, sorted; nothing if nothing has that name.
pub fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    if folder.symlink_metadata().is_err_and(|error| error.kind() == io::ErrorKind::NotFound) {
        return Ok(Vec::new());
    }
    let entries = fs::read_dir(folder).map_err(about(folder))?;
    let paths = entries.map(|entry| entry.map(|entry| entry.path()).map_err(about(folder)));
    let mut paths = paths.collect::<Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

/// The file at `path`, or the files at any depth below it.
fn files(path: &Path) -> Vec<PathBuf> {
    entries(path)
        .map_or(vec![path.into()], |inside| inside.iter().flat_map(|entry| files(entry)).collect())
}

/// A hash of the names, contents and permissions of the files, wherever the `tops` themselves lie.
pub fn hash(tops: &[&Path]) -> u64 {
    let mut hasher = DefaultHasher::new();
    for top in tops {
        for file in files(top) {
            let permissions = file.metadata().map(|facts| format!("{:?}", facts.permissions()));
            (file.strip_prefix(top).ok(), fs::read(&file).ok(), permissions.ok()).hash(&mut hasher);
        }
    }
    hasher.finish()
}

/// The bytes of all the files below `top`.
pub fn size(top: &Path) -> u64 {
    files(top).iter().flat_map(|file| file.metadata()).map(|facts| facts.len()).sum()
}

pub fn copy(from: &Path, to: &Path) -> io::Result<()> {
    for file in files(from) {
        let copy = to.join(file.strip_prefix(from).map_err(io::Error::other)?);
        fs::create_dir_all(copy.parent().unwrap_or(to))?;
        fs::copy(file, copy)?;
    }
    Ok(())
}

/// Whether two paths lead to one file or folder.
pub fn is_same(one: &Path, other: &Path) -> bool {
    one.canonicalize().is_ok_and(|one| other.canonicalize().is_ok_and(|other| one == other))
}
