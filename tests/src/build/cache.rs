//! Keeps builds from run to run, in `target/programs/`.
//!
//! A program has one place there for each command that builds it, so an edit replaces its build.
//! What runs is a copy, and it counts only if it matches the seal beside it. So neither damage nor
//! another run that writes to the same place can give a wrong program.

use super::error::Build;
use super::ingredients::{self, Ingredients};
use super::program::Program;
use super::recipe::{Compiled, Recipe};
use crate::catalog::layout::file_name;
use crate::process::scratch::Scratch;
use crate::{checkout, parallel};
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// Beyond so many builds, those that were used longest ago go.
const MOST_KEPT: usize = 64;

/// In a build's place: its folder, and the hash of that and of all that it was made from.
const FILES: &str = "files";
const SEAL: &str = "seal";
/// Added to the folder: where it was compiled, what the compiler said, and what it read.
const RECORDS: [&str; 3] = [".folder", ".warnings", ".ingredients"];

pub fn find_or_build(recipe: &Recipe, flags: &str) -> Build<Program> {
    find(recipe, flags).map_or_else(|| build(recipe, flags), Ok)
}

/// The kept build, if a new one would be the same.
pub fn find(recipe: &Recipe, flags: &str) -> Option<Program> {
    let place = place(recipe, flags)?;
    let sealed = fs::read_to_string(place.join(SEAL)).ok()?;
    let copy = Scratch::new().ok()?;
    copy_tree(&place.join(FILES), copy.path()).ok()?;
    let [folder, errors, listed] =
        RECORDS.map(|name| fs::read_to_string(copy.path().join(name)).ok());
    let ingredients = Ingredients::from_lines(&listed?);
    if seal(ingredients::of_recipe(recipe), &ingredients, copy.path())? != sealed {
        return None;
    }
    let _ = File::options()
        .write(true)
        .open(place.join(SEAL))
        .and_then(|it| it.set_modified(SystemTime::now()));
    let built = recipe.place_in(copy).compiled_in(folder?.into());
    Some(recipe.program(Compiled { built, errors: errors?, output: String::new() }, flags))
}

/// A new build, which is kept if that can be done.
pub fn build(recipe: &Recipe, flags: &str) -> Build<Program> {
    let Some(place) = place(recipe, flags) else { return recipe.build(flags) };
    let start = SystemTime::now();
    let (listing, flags_to_list) = (recipe.clone(), flags.to_string());
    let list = parallel::beside(move || {
        Some((ingredients::of_recipe(&listing), Ingredients::list(&listing, &flags_to_list)?))
    });
    let compiled = recipe.compile(flags)?;
    // If a file was saved while the compiler ran, we cannot tell which version it read.
    if let Some((of_recipe, ingredients)) = list().filter(|it| !it.1.have_changed_since(start)) {
        keep(&compiled, of_recipe, &ingredients, &place);
        remove_oldest();
    }
    Ok(recipe.program(compiled, flags))
}

fn keep(
    compiled: &Compiled,
    of_recipe: u64,
    ingredients: &Ingredients,
    place: &Path,
) -> Option<()> {
    let folder = compiled.built.folder();
    for (name, text) in
        RECORDS.iter().zip([folder.to_str()?, &compiled.errors, &ingredients.to_lines()])
    {
        fs::write(folder.join(name), text).ok()?;
    }
    let _ = fs::remove_dir_all(place);
    copy_tree(folder, &place.join(FILES)).ok()?;
    fs::write(place.join(SEAL), seal(of_recipe, ingredients, folder)?).ok()
}

fn place(recipe: &Recipe, flags: &str) -> Option<PathBuf> {
    let mut hasher = DefaultHasher::new();
    (recipe.kept_name()?, &recipe.tool.words, recipe.compiler_line(flags)).hash(&mut hasher);
    Some(root().join(format!("{:016x}", hasher.finish())))
}

fn root() -> PathBuf {
    checkout::path("target/programs")
}

fn seal(of_recipe: u64, ingredients: &Ingredients, folder: &Path) -> Option<String> {
    let mut hasher = DefaultHasher::new();
    of_recipe.hash(&mut hasher);
    ingredients.hash_as_they_are(&mut hasher);
    checkout::hash_tree(folder, &mut hasher).ok()?;
    Some(hasher.finish().to_string())
}

fn copy_tree(from: &Path, to: &Path) -> io::Result<()> {
    if !from.is_dir() {
        return fs::copy(from, to).map(drop);
    }
    fs::create_dir_all(to)?;
    fs::read_dir(from)?.try_for_each(|entry| {
        let name = entry?.file_name();
        copy_tree(&from.join(&name), &to.join(name))
    })
}

fn remove_oldest() {
    let mut places = checkout::entries(&root()).unwrap_or_default();
    // Anything else there is not ours.
    places.retain(|place| {
        file_name(place).len() == 16 && u64::from_str_radix(&file_name(place), 16).is_ok()
    });
    let used_at = |place: &PathBuf| place.join(SEAL).metadata().or(place.metadata())?.modified();
    places.sort_by_cached_key(|place| used_at(place).ok());
    places.iter().rev().skip(MOST_KEPT).for_each(|place| _ = fs::remove_dir_all(place));
}
