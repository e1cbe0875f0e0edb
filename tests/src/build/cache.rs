//! Keeps builds from run to run, in `target/programs/`. When in doubt, it compiles.
//!
//! A build lies under a key, the hash of all that it is made from. Where that is not known for
//! certain, there is no key and nothing is kept. What runs is a copy, which counts only if it
//! matches the seal beside it, so neither damage nor another run can give a wrong program.

use super::built::Built;
use super::compiler;
use super::recipe::{Origin, Recipe};
use crate::catalog::layout::file_name;
use crate::process::Scratch;
use crate::terminal::warn;
use crate::{checkout, tree, Fault, Result};
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::SystemTime;

/// In bytes. Beyond that, the builds that were used longest ago go.
const MOST_KEPT: u64 = 256 << 20;
/// Each build counts as at least this large, so that small ones do not pile up.
const LEAST_SIZE: u64 = 1 << 20;

const ROOT: &str = "target/programs";
/// In a build's place: its folder, and the hash of that.
const FILES: &str = "files";
const SEAL: &str = "seal";
/// Added to the folder: what the compiler said.
const WARNINGS: &str = ".warnings";

/// The builds that are stored but do not count yet, each as its recipe, flags, place and seal.
static UNSEALED: Mutex<Vec<(Recipe, String, PathBuf, u64)>> = Mutex::new(Vec::new());

pub fn find_or_compile(recipe: &Recipe, flags: &str) -> Result<Built, Fault> {
    let place = place(recipe, flags);
    if let Some(kept) = place.clone().and_then(|place| find(recipe, place)) {
        return Ok(kept);
    }
    if let Some(announcement) = &recipe.announcement {
        warn(announcement);
    }
    let built = compiler::run(recipe, flags)?;
    if let Some(place) = place.filter(|place| store(&built, place).is_some()) {
        let unsealed = (recipe.clone(), flags.into(), place, tree::hash(&[built.folder.path()]));
        UNSEALED.lock().unwrap_or_else(PoisonError::into_inner).push(unsealed);
    }
    Ok(built)
}

/// Keeps each new build whose key is still the same. If a header was saved meanwhile, we cannot
/// tell which version the compiler read. This is a step of its own so that no verdict waits for it.
pub fn seal_new_builds() {
    let new = std::mem::take(&mut *UNSEALED.lock().unwrap_or_else(PoisonError::into_inner));
    for (recipe, flags, first_place, seal) in new {
        if place(&recipe, &flags).as_ref() == Some(&first_place) {
            let _ = fs::write(first_place.join(SEAL), seal.to_string());
        }
        remove_oldest();
    }
}

/// The folder that is named by the build's key, if it has one.
fn place(recipe: &Recipe, flags: &str) -> Option<PathBuf> {
    let Recipe { language, tool, source, modules, .. } = recipe;
    // A flag, a variable or a script of the user's may bring in any file.
    if language.is_interpreted() || tool.has_own_flags() || tool.is_steered {
        return None;
    }
    let mut hasher = DefaultHasher::new();
    (source, modules, recipe.compiler_line(flags)).hash(&mut hasher);
    (&tool.launch.words, &tool.version, tool.stamp).hash(&mut hasher);
    // The inliner lets a joined file read no other.
    let is_joined = matches!(recipe.origin, Origin::Lines(_));
    if let Some(listing) = language.listing.filter(|_| !is_joined) {
        let listed = compiler::run(recipe, &format!("{flags} {listing}")).ok()?;
        let text = fs::read(listed.binary()).ok()?;
        if (language.may_read_more)(source, &String::from_utf8_lossy(&text)) {
            return None;
        }
        text.hash(&mut hasher);
    }
    Some(checkout::path(ROOT).join(format!("{:016x}", hasher.finish())))
}

fn find(recipe: &Recipe, place: PathBuf) -> Option<Built> {
    let seal = fs::read_to_string(place.join(SEAL)).ok()?;
    let copy = Scratch::new().ok()?;
    tree::copy(&place.join(FILES), copy.path()).ok()?;
    if tree::hash(&[copy.path()]).to_string() != seal {
        return None;
    }
    let seal_file = File::options().write(true).open(place.join(SEAL));
    let _ = seal_file.and_then(|file| file.set_modified(SystemTime::now()));
    let warnings = fs::read_to_string(copy.path().join(WARNINGS)).ok()?;
    Some(Built::new(recipe, copy, warnings))
}

fn store(Built { folder, warnings, .. }: &Built, place: &Path) -> Option<()> {
    folder.write(WARNINGS, warnings.as_bytes()).ok()?;
    let _ = fs::remove_dir_all(place);
    tree::copy(folder.path(), &place.join(FILES)).ok()
}

fn remove_oldest() {
    let mut places = tree::entries(&checkout::path(ROOT)).unwrap_or_default();
    // Anything else there is not ours.
    let is_key = |name: String| name.len() == 16 && u64::from_str_radix(&name, 16).is_ok();
    places.retain(|place| is_key(file_name(place)));
    let used_at = |place: &PathBuf| place.join(SEAL).metadata().or(place.metadata())?.modified();
    places.sort_by_cached_key(|place| used_at(place).ok());
    let mut total = 0;
    for place in places.iter().rev() {
        match total + tree::size(place).max(LEAST_SIZE) {
            with_it @ ..=MOST_KEPT => total = with_it,
            _ => _ = fs::remove_dir_all(place),
        }
    }
}
