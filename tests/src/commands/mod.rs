//! One module a command. Each gives whether everything passed.

mod bench;
mod check;
mod stress;

use crate::problems::Problem;
use crate::run::program::{Compiled, Program};
use crate::run::{submission, supervisor};
use crate::settings::{problem_names, Settings};
use crate::terminal::{excerpt, paint, say};
use crate::{cases, checkout, Result};
use std::ffi::OsString;

const HELP: &str = "\
make [build]    write the files to paste into a judge, in target/submissions/
make check      run them on tests/samples/ and tests/cases/
make stress     compare them with the reference on generated inputs; shrink a failure
make explain    draw why CASE has the answer that it has
make bench      time them beside the reference and a program that only reads
make test       run the project's own tests
make help       show this

Settings, as in `make stress PROBLEM=name SOLUTION=mine.cpp`:
SOLUTION=path     check, stress, bench: your own .rs, .cpp or .py file
CASE=path         explain: the input file
SEED=number       stress, bench: which inputs to generate
COUNT=number      stress: how many small inputs to try
JUDGE_RUSTC=path  check, stress, bench: compile with this rustc
EDITION=year      check, stress, bench: compile in this edition";

pub fn dispatch(arguments: &[OsString]) -> Result<bool> {
    let (name, rest) = arguments.split_first().ok_or("expected a command; try `help`")?;
    let command = match name.to_str().unwrap_or_default() {
        "build" => build,
        "check" => check::run,
        "stress" => stress::run,
        "explain" => explain,
        "bench" => bench::run,
        "help" | "--help" => help,
        supervisor::COMMAND => {
            return supervisor::supervise(rest).map(|()| true).map_err(|error| error.to_string());
        }
        _ => return Err(format!("unknown command {name:?}; try `help`")),
    };
    command(&Settings::parse(rest)?)
}

fn help(_: &Settings) -> Result<bool> {
    say(format!("{HELP}\nPROBLEM=name      only {}", problem_names()));
    Ok(true)
}

fn build(settings: &Settings) -> Result<bool> {
    // Every problem is built before a failure is reported, so that none is left stale.
    let results: Vec<_> =
        settings.problems().into_iter().map(|it| (it, submission::build(it))).collect();
    for (problem, text) in results {
        say(format!("{}  {} bytes", checkout::show(&submission::path(problem)), text?.len()));
    }
    Ok(true)
}

fn explain(settings: &Settings) -> Result<bool> {
    let problem = settings.only_problem("explain")?;
    let path = settings.case.as_ref().ok_or("explain needs CASE, the path of an input file")?;
    let input = problem.tidy(&cases::read(path)?);
    say(problem.draw(&input.map_err(|reason| format!("{}: {reason}", path.display()))?));
    Ok(true)
}

/// Our submission file, compiled as a judge would.
fn compile_submission(problem: &dyn Problem, settings: &Settings) -> Result<Compiled> {
    let flags = settings.edition.map_or(Vec::new(), |edition| vec!["--edition", edition]);
    match submission::build(problem) {
        Ok(text) => Program::rust(text.as_bytes(), settings.rustc.as_deref(), &flags),
        Err(said) => Ok(Err(said)),
    }
}

/// Announces and compiles SOLUTION, or else our submission. A compile error is shown.
fn contestant(problem: &dyn Problem, settings: &Settings) -> Result<Option<Program>> {
    let path = settings.solution.clone().unwrap_or_else(|| submission::path(problem));
    say(format!("{}: {}", problem.name(), checkout::show(&path)));
    let compiled = match settings.solution {
        Some(_) => Program::from_file(&path, settings)?,
        None => compile_submission(problem, settings)?,
    };
    if let Err(said) = &compiled {
        say(format!("  {}\n{}", paint("CE", false), excerpt(said, 7, 60)));
    }
    Ok(compiled.ok())
}
