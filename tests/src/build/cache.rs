//! Keeps builds from run to run, in `target/programs/`. When in doubt, it compiles.
//!
//! A build lies under a key, the hash of all that it is made from. Where that is not known for
//! certain, there is no key and nothing is kept. What runs is a copy, which counts only if it
//! matches the seal beside it, so neither damage nor another run can give a wrong program.

use super::built::Built;
use super::compiler;
use super::recipe::{Origin, Recipe};
use super::tool::SEARCH_PATHS;
use crate::catalog::layout::file_name;
use crate::process::Scratch;
use crate::terminal::{note, warn};
use crate::{about, checkout, tree, Fault, Result};
use std::collections::BTreeSet;
use std::env;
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

/// A build that is stored, but does not count yet.
struct Unsealed {
    recipe: Recipe,
    flags: String,
    place: PathBuf,
    /// The hash of its files.
    seal: u64,
}

static UNSEALED: Mutex<Vec<Unsealed>> = Mutex::new(Vec::new());
/// Why builds were not kept. Each reason is given once.
static REASONS_GIVEN: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());

pub fn find_or_compile(recipe: &Recipe, flags: &str) -> Result<Built, Fault> {
    // An interpreter only checks the source, so there is nothing to keep.
    if recipe.language.is_interpreted() {
        return compiler::run(recipe, flags);
    }
    let place = place(recipe, flags);
    if let Some(kept) = place.as_ref().ok().and_then(|place| find(recipe, place)) {
        return Ok(kept);
    }
    if let Some(announcement) = &recipe.announcement {
        warn(announcement);
    }
    let built = compiler::run(recipe, flags)?;
    if let Err(reason) = place.and_then(|place| store(&built, flags, place)) {
        say_why_not_kept(reason);
    }
    Ok(built)
}

/// Keeps each new build whose key is still the same. If a header was saved meanwhile, we cannot
/// tell which version the compiler read. This is a step of its own so that no verdict waits for it.
pub fn seal_new_builds() {
    let new = std::mem::take(&mut *UNSEALED.lock().unwrap_or_else(PoisonError::into_inner));
    for build in new {
        if let Err(reason) = seal(&build) {
            say_why_not_kept(reason);
        }
        remove_oldest();
    }
}

fn seal(build: &Unsealed) -> Result<()> {
    if place(&build.recipe, &build.flags)? != build.place {
        return Err("something that it reads changed during this run".into());
    }
    fs::write(build.place.join(SEAL), build.seal.to_string()).map_err(about(&build.place))
}

fn say_why_not_kept(reason: String) {
    let line = format!("a build is not kept for the next run: {reason}");
    if REASONS_GIVEN.lock().unwrap_or_else(PoisonError::into_inner).insert(reason) {
        note(line);
    }
}

/// The folder that is named by the build's key, or else why it has no key.
fn place(recipe: &Recipe, flags: &str) -> Result<PathBuf> {
    let Recipe { language, tool, source, modules, .. } = recipe;
    if let Some(reason) = &tool.steered_by {
        return Err(reason.clone());
    }
    let mut hasher = DefaultHasher::new();
    (source, modules, recipe.compiler_line(flags)).hash(&mut hasher);
    (&tool.launch.words, &tool.version, tool.stamp).hash(&mut hasher);
    for name in SEARCH_PATHS {
        let Some(value) = env::var_os(name) else { continue };
        // A solution may be meant to link what lies there. A folder's program is not.
        if !recipe.is_helper {
            return Err(format!("{name} is set, and may change what a solution links"));
        }
        (name, value).hash(&mut hasher);
    }
    // The inliner lets a joined file read no other.
    let is_joined = matches!(recipe.origin, Origin::Lines(_));
    if let Some(listing) = language.listing.filter(|_| !is_joined) {
        let unlisted = "the compiler did not list what it reads";
        let listed = compiler::run(recipe, &format!("{flags} {listing}")).or(Err(unlisted))?;
        let text = fs::read(listed.binary()).or(Err(unlisted))?;
        if (language.may_read_more)(source, &String::from_utf8_lossy(&text)) {
            return Err("the source may read or link a file whose changes we cannot see".into());
        }
        text.hash(&mut hasher);
    }
    Ok(checkout::path(ROOT).join(format!("{:016x}", hasher.finish())))
}

fn find(recipe: &Recipe, place: &Path) -> Option<Built> {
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

fn store(built: &Built, flags: &str, place: PathBuf) -> Result<()> {
    let folder = built.folder.path();
    built.folder.write(WARNINGS, built.warnings.as_bytes())?;
    // Held from here on, since two threads may have built the same empty program.
    let mut unsealed = UNSEALED.lock().unwrap_or_else(PoisonError::into_inner);
    let _ = fs::remove_dir_all(&place);
    tree::copy(folder, &place.join(FILES)).map_err(about(&checkout::path(ROOT)))?;
    let seal = tree::hash(&[folder]);
    unsealed.push(Unsealed { recipe: built.recipe.clone(), flags: flags.into(), place, seal });
    Ok(())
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
