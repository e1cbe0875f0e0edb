//! Where things are in the checkout.

use crate::{about, Result};
use std::path::{Path, PathBuf};
use std::{env, fs};

/// Found at run time, because a path compiled in goes stale when the checkout moves.
pub fn path(relative: impl AsRef<Path>) -> PathBuf {
    let package = env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from);
    package.as_deref().and_then(Path::parent).unwrap_or(Path::new(".")).join(relative)
}

/// A path of the checkout, as short as it can be from the working folder.
pub fn show(path: &Path) -> String {
    let here = env::current_dir().unwrap_or_default();
    path.strip_prefix(here).or(path.strip_prefix(".")).unwrap_or(path).display().to_string()
}

/// What is in `folder`, sorted; nothing if there is no such folder.
pub fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    if !folder.is_dir() {
        return Ok(Vec::new());
    }
    let entries = fs::read_dir(folder).map_err(about(folder))?;
    let paths = entries.map(|entry| entry.map(|entry| entry.path()).map_err(about(folder)));
    let mut paths = paths.collect::<Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}
