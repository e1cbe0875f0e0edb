//! Chooses the standard that a source is built in, and how it is linked.

use super::cache;
use super::error::{is_refused, Build};
use super::program::Program;
use super::recipe::Recipe;
use crate::languages::Standard;
use crate::{parallel, Result};

pub fn as_the_judge(recipe: &Recipe) -> Build<Program> {
    with_flags(recipe, linking(recipe))
}

/// Builds in the first standard that works, and notes it if that is not the usual one.
pub fn with_flags(recipe: &Recipe, flags: &str) -> Build<Program> {
    let standards = recipe.standards().concat();
    let (at, mut program) = first_that_works(recipe, &standards, flags, || {})?;
    let chosen = &standards[at];
    program.made_as.insert_str(0, &format!("{}, ", chosen.name));
    if at > 0 {
        program.notes.extend(only_as(recipe, chosen, &joined(&standards[0], flags)));
    }
    Ok(Program { standard: chosen.flags, ..program })
}

/// The note for a source that compiles in the first of the usual standards, but not in the second.
pub fn note_on_newer_standard(recipe: &Recipe) -> Option<String> {
    let [usual, _] = recipe.standards();
    let flags = joined(usual.get(1)?, "-fsyntax-only -w");
    is_refused(&cache::find_or_build(recipe, &flags)).then(|| only_as(recipe, &usual[0], &flags))?
}

/// For a folder's program. It is announced unless a build of it is kept.
pub fn in_newest_standard(recipe: &Recipe, announce: impl Fn()) -> Build<Program> {
    let standards: Vec<Standard> = recipe.standards().concat().into_iter().rev().collect();
    Ok(first_that_works(recipe, &standards, linking(recipe), announce)?.1)
}

/// Also gives the place of that standard.
fn first_that_works(
    recipe: &Recipe,
    standards: &[Standard],
    flags: &str,
    announce: impl Fn(),
) -> Build<(usize, Program)> {
    let flags_at = |at: usize| joined(&standards[at], flags);
    // A later one is made only once the first was refused, so a kept one spares us that too.
    if let Some(kept) =
        (0..standards.len()).find_map(|at| Some((at, cache::find(recipe, &flags_at(at))?)))
    {
        return Ok(kept);
    }
    recipe.kept_name().iter().for_each(|_| announce());
    let build = |at: usize| cache::build(recipe, &flags_at(at));
    let mut builds = vec![build(0)];
    if is_refused(&builds[0]) {
        builds.extend(parallel::map(standards.len() - 1, |at| (build(at + 1), true)));
    }
    let chosen = builds.iter().position(|it| !is_refused(it));
    let chosen = chosen.map_or_else(|| check_compiler(recipe, flags).map(|()| 0), Ok)?;
    Ok((chosen, builds.swap_remove(chosen)?))
}

/// The note for a source that was refused with `other_flags`. An old compiler refuses a standard
/// that it does not know, whatever the source.
fn only_as(
    recipe: &Recipe,
    Standard { name, advice, .. }: &Standard,
    other_flags: &str,
) -> Option<String> {
    probe(recipe, other_flags).ok().map(|_| format!("this compiles only as {name}; {advice}"))
}

fn joined(standard: &Standard, flags: &str) -> String {
    format!("{} {flags}", standard.flags)
}

/// Whether the compiler takes these flags at all.
fn probe(recipe: &Recipe, flags: &str) -> Build<Program> {
    cache::find_or_build(&recipe.empty().kept_as("an empty program"), flags)
}

fn linking(recipe: &Recipe) -> &'static str {
    // macOS cannot link statically, and nor can a compiler that was given a sanitizer.
    let is_static = recipe.language.is_c_family && !is_refused(&probe(recipe, "-static"));
    if is_static {
        "-static"
    } else {
        ""
    }
}

/// A broken tool, a missing linker or a wrong flag is no fault of the source.
fn check_compiler(recipe: &Recipe, flags: &str) -> Result<()> {
    let blame =
        |said: String| format!("the compiler fails even on an empty program\n{}", said.trim_end());
    recipe.empty().build(flags).map(drop).map_err(|error| error.reword(blame).into())
}
