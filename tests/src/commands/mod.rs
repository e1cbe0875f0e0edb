//! One module a command. Each gives whether everything passed.

mod bench;
mod bench_report;
mod calls;
mod check;
mod contestant;
mod coverage;
mod explanation;
mod forecast;
mod printer;
mod stress;

use crate::build::{cache, submission};
use crate::catalog::{cases, tasks, Task};
use crate::process::{scratch, supervisor};
use crate::settings::{self, Settings};
use crate::terminal::{note, say};
use crate::{checkout, languages, text, Result};
use std::ffi::OsString;

const HELP: &str = "\
make [build]    write the files to paste into a judge, in target/submissions/
make check      run them on tests/samples/ and tests/cases/
make stress     compare them with the reference on generated inputs; explain a failure
make explain    draw why CASE has the answer that it has
make bench      time them beside the reference and a program that only reads
make test       run the project's own tests
make help       show this

Settings, as in `make stress PROBLEM=name SOLUTION=mine.cpp`:";

pub fn dispatch(arguments: &[OsString]) -> Result<bool> {
    let (name, rest) = arguments.split_first().ok_or("expected a command; try `help`")?;
    let helper = |done: std::io::Result<()>| done.map(|()| true).map_err(|error| error.to_string());
    let (name, command): (&str, fn(&Settings) -> Result<bool>) =
        match name.to_str().unwrap_or_default() {
            "build" => ("build", build),
            "check" => ("check", check::run),
            "stress" => ("stress", stress::run),
            "explain" => ("explain", explain),
            "bench" => ("bench", bench::run),
            "help" | "--help" => ("help", help),
            // Cargo runs the tests. This only answers for the settings that were given to them.
            "--before-test" => return Settings::parse("test", rest).map(|_| true),
            supervisor::COMMAND => return helper(supervisor::supervise(rest)),
            scratch::COMMAND => return helper(scratch::clean_up(rest)),
            _ => return Err(format!("unknown command {name:?}; try `help`")),
        };
    let result = command(&Settings::parse(name, rest)?);
    cache::seal_new_builds();
    scratch::remove_all();
    result
}

fn help(_: &Settings) -> Result<bool> {
    say(HELP);
    for setting in settings::ALL {
        let form = format!("{}={}", setting.name, setting.value);
        say(format!("{form:20} {}: {}", setting.commands.join(", "), setting.purpose));
    }
    say(format!("\nPROBLEM is {}, or a judge's number for it.", tasks::list(&*tasks::ALL)));
    say("It may also be a folder in tests/cases/, or the path of any folder in testcase.ac's layout.");
    say("Any other number means that folder of ../testcase-ac.");
    say(format!("SOLUTION ends in one of {}", languages::extensions()));
    Ok(true)
}

fn build(settings: &Settings) -> Result<bool> {
    // Every problem is built before a failure is reported, so that none is left stale.
    let tasks = settings.tasks();
    let solvers = tasks.iter().map(Task::solver).collect::<Result<Vec<_>>>()?;
    let results: Vec<_> = solvers.iter().map(|solver| submission::build(solver)).collect();
    for (solver, built) in solvers.iter().zip(results) {
        say(format!("{}  {} bytes", checkout::show(&submission::path(solver)), built?.text.len()));
    }
    Ok(true)
}

fn explain(settings: &Settings) -> Result<bool> {
    let task = settings.only_task("explain")?;
    let built_in = task.built_in_for("explain", "a reference and a drawing")?;
    let name = settings.case.as_ref().ok_or("explain needs CASE, the path of an input file")?;
    let path = cases::named(task, name)?.input.unwrap_or_default();
    let tidied = (built_in.tidy)(&text::read(&path)?);
    let input = tidied.map_err(|reason| format!("{}: {reason}", path.display()))?;
    if let (Some(round), None) = (settings.round, built_in.draw_round) {
        note(format!("ROUND={round} is ignored: {} has no rounds", task.name));
    }
    say(match settings.round.zip(built_in.draw_round) {
        Some((round, draw_round)) => draw_round(&input, round)?,
        None => (built_in.draw)(&input),
    });
    Ok(true)
}
