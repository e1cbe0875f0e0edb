//! Chooses the standard that a source is built in, and how it is linked.

use super::error::{is_refused, Build};
use super::program::Program;
use super::recipe::Recipe;
use crate::languages::Standard;
use crate::process::scratch::Scratch;
use crate::{parallel, Result};

pub fn as_the_judge(recipe: &Recipe) -> Build<Program> {
    with_flags(recipe, linking(recipe))
}

/// Builds in the first standard that works, and notes it if a usual one does not.
pub fn with_flags(recipe: &Recipe, flags: &str) -> Build<Program> {
    let [usual, last_resorts] = &recipe.standards();
    let build = |recipe: &Recipe, it: &Standard| recipe.build(&format!("{} {flags}", it.flags));
    let mut builds = parallel::map(usual.len(), |at| (build(recipe, &usual[at]), true));
    for standard in last_resorts {
        if builds.iter().all(is_refused) {
            builds.push(build(recipe, standard));
        }
    }
    let Some(chosen) = builds.iter().position(|it| !is_refused(it)) else {
        check_compiler(recipe, flags)?;
        return builds.swap_remove(0);
    };
    let standards: Vec<&Standard> = usual.iter().chain(last_resorts).collect();
    // An old compiler refuses a standard that it does not know, whatever the source.
    let refused = builds.iter().position(is_refused);
    let is_particular = refused.is_some_and(|at| build(&recipe.empty(), standards[at]).is_ok());
    let (mut program, Standard { name, advice, .. }) =
        (builds.swap_remove(chosen)?, standards[chosen]);
    program.made_as.insert_str(0, &format!("{name}, "));
    program.notes.extend(is_particular.then(|| format!("this compiles only as {name}; {advice}")));
    Ok(program)
}

/// Builds in the newest standard that works, each try in a folder from `new_folder`.
pub fn in_newest_standard(
    recipe: &Recipe,
    flags: &str,
    new_folder: impl Fn() -> Result<Scratch>,
) -> Build<Program> {
    let (flags, mut refusals) = (format!("{} {flags}", linking(recipe)), Vec::new());
    for standard in recipe.standards().concat().iter().rev() {
        match recipe.build_in(new_folder()?, &format!("{} {flags}", standard.flags)) {
            refusal if is_refused(&refusal) => refusals.push(refusal),
            build => return build,
        }
    }
    check_compiler(recipe, &flags)?;
    refusals.swap_remove(0)
}

fn linking(recipe: &Recipe) -> &'static str {
    // macOS cannot link statically, and nor can a compiler that was given a sanitizer.
    let is_static = recipe.language.is_c_family && !is_refused(&recipe.empty().build("-static"));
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
