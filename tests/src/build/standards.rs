//! Chooses the standard that a source is built in, and how it is linked.

use super::built::Built;
use super::program::{Program, STATIC};
use super::recipe::Recipe;
use super::{cache, compiler};
use crate::languages::{self, Standard};
use crate::{Fault, Result};
use std::cmp::Reverse;

/// Builds in the first standard that works, and notes it if that is not the usual one.
pub fn as_the_judge(recipe: &Recipe) -> Result<Program, Fault> {
    let standards = offered(recipe);
    let linking = linking(recipe)?;
    let (standard, built) = first_that_works(recipe, &standards, linking)?;
    let mut program = Program::new(built, standard, linking);
    let newest_on_the_judge = standards.iter().rfind(|standard| standard.is_on_the_judge);
    if standard.is_on_the_judge && standard != standards[0] {
        program.notes.extend(only_as(recipe, standard, &standards[0].with(linking))?);
    } else if let (false, Some(newest)) = (standard.is_on_the_judge, newest_on_the_judge) {
        // A compiler that does not know the judge's newest standard has only older ones.
        if compiles(&recipe.empty(), &newest.with(linking))? {
            program.changes.push(format!("use nothing newer than {}", newest.name));
        }
    }
    Ok(program)
}

/// Builds a folder's program, in the newest standard that works.
pub fn in_the_newest(recipe: &Recipe) -> Result<Program, Fault> {
    let mut standards = offered(recipe);
    let linking = linking(recipe)?;
    standards.sort_by_key(|standard| Reverse(standard.year));
    let (standard, built) = first_that_works(recipe, &standards, linking)?;
    Ok(Program::new(built, standard, linking))
}

/// What the compiler says of a source that it takes with these flags.
pub fn warnings(recipe: &Recipe, flags: &str) -> Result<String, Fault> {
    let (_, built) = first_that_works(recipe, &offered(recipe), flags)?;
    Ok(built.locate(&built.warnings))
}

/// The note for a program of the usual standard that fails in the other one which people choose.
/// It takes another compile, so it is asked for only once the program has passed.
pub fn note_on_newer(program: &Program) -> Result<Option<String>, Fault> {
    let Some(Built { recipe, .. }) = &program.built else { return Ok(None) };
    let Some(newer) = recipe.terms().also_chosen else { return Ok(None) };
    if recipe.terms().standards.first() != Some(&program.standard) {
        return Ok(None);
    }
    let flags = newer.with("-fsyntax-only -w");
    if compiles(recipe, &flags)? {
        return Ok(None);
    }
    only_as(recipe, program.standard, &flags)
}

/// The standards to try, in their order. There is at least one.
fn offered(recipe: &Recipe) -> Vec<Standard> {
    let mut words = recipe.tool.launch.words.iter();
    let has_own = words.any(|word| word.to_string_lossy().starts_with("-std="));
    if recipe.terms().standards.is_empty() || has_own {
        return vec![languages::standard(recipe.language.name, 0, "")];
    }
    recipe.terms().standards.into()
}

/// Builds in the first standard that takes the source. If none does, the first one's refusal is given.
fn first_that_works(
    recipe: &Recipe,
    standards: &[Standard],
    flags: &str,
) -> Result<(Standard, Built), Fault> {
    let mut refusals = Vec::new();
    for &standard in standards {
        match cache::find_or_compile(recipe, &standard.with(flags)) {
            Err(refusal @ Fault::Source(_)) => refusals.push(refusal),
            built => return Ok((standard, built?)),
        }
    }
    // A broken tool, a missing linker or a wrong flag is no fault of the source.
    let blame = |said: String| {
        Fault::Machine(format!("the compiler fails even on an empty program\n{}", said.trim_end()))
    };
    compiler::run(&recipe.empty(), flags).map_err(|fault| fault.on_refusal(blame))?;
    Err(refusals.swap_remove(0))
}

/// The note for a source that was refused with `other_flags`. There is none if the compiler is so
/// old that it refuses those flags whatever the source.
fn only_as(
    recipe: &Recipe,
    standard: Standard,
    other_flags: &str,
) -> Result<Option<String>, Fault> {
    let note = format!("this compiles only as {}; choose that on the judge", standard.name);
    Ok(compiles(&recipe.empty(), other_flags)?.then_some(note))
}

fn linking(recipe: &Recipe) -> Result<&'static str, Fault> {
    // macOS cannot link statically, and nor can a compiler that was given a sanitizer.
    let is_static = recipe.language.is_c_family && compiles(&recipe.empty(), STATIC)?;
    Ok(if is_static { STATIC } else { "" })
}

fn compiles(recipe: &Recipe, flags: &str) -> Result<bool, Fault> {
    match cache::find_or_compile(recipe, flags) {
        Err(Fault::Source(_)) => Ok(false),
        built => built.map(|_| true),
    }
}
