//! `stress`: tries a solution on every source of inputs, until it fails.

mod counterexample;
mod memory_errors;
mod saving;
mod search;
mod variety;

use self::search::Search;
use super::contestant;
use super::printer::{self, Mark, Printer};
use crate::build::standards;
use crate::catalog::strays;
use crate::pipeline::{Problem, Source, Trial};
use crate::settings::Settings;
use crate::terminal::say;
use crate::Result;
use std::hash::{BuildHasher, RandomState};

pub fn run(settings: &Settings) -> Result<bool> {
    let seed = settings.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000);
    let printer = &mut Printer::default();
    printer.strays(strays::passed_over(settings.task.as_ref()))?;
    for task in settings.tasks() {
        let mut problem = Problem::new(&task, settings, seed)?;
        // A stored answer may be the solution's own wrong output, which would then pass.
        problem.confirms_every_answer = true;
        // The failure that is found first should be easy to read.
        problem.cases.sort_by_key(|case| (!case.is_small(), !case.is_sample));
        let first = if problem.cases.is_empty() { Source::Small } else { Source::Stored };
        if problem.cases.is_empty() && !problem.has_generators() {
            // What is not used may be the very thing that is missing.
            printer.strays(strays::find(&task, settings.solution_file()))?;
            printer.pass_over(
                &task,
                format!("stress needs {}", problem.lack_for_stress()),
                settings,
            )?;
        } else if let Some(trial) = contestant::prepare(&problem, first)? {
            printer.strays(strays::find(&task, settings.solution_file()))?;
            stress(&trial, printer)?;
        } else {
            printer.failed += 1;
        }
    }
    if printer.failed == 0 {
        printer.summary();
    }
    Ok(printer.failed == 0)
}

fn stress(trial: &Trial, printer: &mut Printer) -> Result<()> {
    let problem = trial.problem;
    let before = *printer;
    say(format!("  SEED={}", problem.seed));
    let search = Search::run(trial, printer)?;
    // Or a broken reference's errors would be shown twice.
    if !search.has_blamed_the_references {
        printer::notes_on_references(problem);
    }
    let mut ending = Vec::new();
    if let Some(failure) = search.failure {
        ending.push(counterexample::report(trial, failure, printer)?);
    } else if let Some(input) = &search.undecided_input {
        ending.push(saving::undecided(problem, input)?);
    } else if *printer == before && search.coverage.is_empty() {
        printer.line(Mark::Bad, "no case to run:", "all were skipped");
    } else if printer.failed == before.failed {
        if let Some(reason) = search.coverage.why_no_pass(problem) {
            printer.line(Mark::Bad, "no verdict:", &reason);
        }
        search.coverage.advice_on_calls.iter().for_each(printer::note);
        // The verdicts are out, so the two builds that are left may share the cores.
        let note = std::thread::scope(|scope| {
            scope.spawn(|| trial.sanitizer());
            standards::note_on_newer(&trial.program)
        });
        if let Some(note) = note? {
            printer::note(note);
        }
        ending = search.coverage.after_stress(trial);
    }
    printer::note_on_the_validator(problem);
    printer.refusal(trial);
    // This waits for another build, so it follows the verdicts.
    memory_errors::warn(trial)?;
    search.variety.remarks().iter().for_each(printer::note);
    ending.iter().for_each(say);
    Ok(())
}
