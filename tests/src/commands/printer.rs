//! Words the result of an attempt, and counts the results for the exit status.

use crate::catalog::{Stray, Task};
use crate::judging::{Outcome, Verdict};
use crate::pipeline::{Judged, Problem, Trial};
use crate::settings::Settings;
use crate::terminal::{excerpt, paint, say};
use crate::{Fault, Result};
use std::time::Duration;

/// BOJ gives its times in steps of this size.
const LEAST_NOTABLE_CHARGE: Duration = Duration::from_millis(4);

#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    Judged(Verdict),
    NotCompiled,
    Bad,
    Skipped,
}

pub const ACCEPTED: Mark = Mark::Judged(Verdict::Accepted);
pub const UNCOMPARED: Mark = Mark::Judged(Verdict::Uncompared);

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Printer {
    pub passed: usize,
    pub failed: usize,
    /// The outputs that nothing could compare.
    pub skipped: usize,
}

impl Printer {
    /// Any further lines of the `remark` are indented below.
    pub fn line(&mut self, mark: Mark, name: &str, remark: &str) {
        self.line_for(1, mark, name, remark);
    }

    /// One line that stands for so many inputs.
    pub fn line_for(&mut self, count: usize, mark: Mark, name: &str, remark: &str) {
        let code = match mark {
            Mark::Judged(verdict) => verdict.code(),
            Mark::NotCompiled => "CE",
            Mark::Bad => "BAD",
            Mark::Skipped => "SKIP",
        };
        let is_good = matches!(mark, ACCEPTED | UNCOMPARED | Mark::Skipped);
        let (first, rest) = remark.split_once('\n').unwrap_or((remark, ""));
        say(format!("  {} {name} {first}", paint(&format!("{code:4}"), is_good)).trim_end());
        details(rest);
        match mark {
            ACCEPTED => self.passed += count,
            UNCOMPARED => self.skipped += count,
            Mark::Skipped => {}
            _ => self.failed += count,
        }
    }

    /// The last line, where scripts look for it.
    pub fn summary(&self) {
        let Printer { passed, failed, skipped } = self;
        let ending = if *skipped == 0 { String::new() } else { format!(", {skipped} skipped") };
        say(format!("{passed} passed, {failed} failed{ending}"));
    }

    /// Gives back a verdict, for the caller to explain. A fault of the machine ends the command.
    pub fn result(&mut self, name: &str, result: Result<Judged, Fault>) -> Result<Option<Judged>> {
        match result {
            Ok(judged) => {
                self.line(Mark::Judged(judged.outcome.verdict), name, &cost(&judged.outcome));
                return Ok(Some(judged));
            }
            Err(Fault::Machine(reason)) => return Err(reason),
            Err(Fault::Source(said)) => self.line(Mark::NotCompiled, name, &said),
            Err(Fault::Skipped(why)) => self.line(Mark::Skipped, name, &why),
            Err(
                Fault::Case(why)
                | Fault::Helper(why)
                | Fault::References(why)
                | Fault::Undecided(_, why),
            ) => self.line(Mark::Bad, name, &why),
        }
        Ok(None)
    }

    /// One failure for a file that the judge would not take, however it did on the inputs.
    pub fn refusal(&mut self, trial: &Trial) {
        if let Some(changes) = trial.program.refusal() {
            let judge = trial.problem.referee.judge.name();
            self.line(Mark::Bad, &format!("{judge} would refuse this file:"), &changes);
        }
    }

    /// To `lack` what a command needs is an error only for a task that was named.
    pub fn pass_over(&mut self, task: &Task, lack: String, settings: &Settings) -> Result<()> {
        if settings.task.is_some() {
            return Err(lack);
        }
        say(format!("{}: not run", task.name));
        self.line(Mark::Skipped, &lack, "");
        Ok(())
    }

    pub fn strays(&mut self, strays: Vec<Stray>) -> Result<()> {
        strays.into_iter().try_for_each(|(name, fault)| self.result(&name, Err(fault)).map(drop))
    }
}

/// Prints `text` indented, as belonging to the line above.
pub fn details(text: &str) {
    if !text.trim().is_empty() {
        say(excerpt(text.trim_end(), 7, usize::MAX));
    }
}

/// Says which references have failed, and which have answered instead.
pub fn notes_on_references(problem: &Problem) {
    problem.reference_programs().flat_map(|program| program.remarks()).for_each(note);
}

/// Says so if the validator was needed, and could not tell.
pub fn note_on_the_validator(problem: &Problem) {
    problem.validator.iter().flat_map(|validator| validator.remark()).for_each(note);
}

pub fn note(text: impl AsRef<str>) {
    say(format!("  note: {}", text.as_ref().replace('\n', "\n        ")));
}

/// Time and peak memory, as the judge would count them.
pub fn cost(Outcome { run, .. }: &Outcome) -> String {
    let memory = match run.memory {
        Some(bytes) => format!("{:5.1} MiB", mebibytes(bytes)),
        None => "memory not measured on this system".to_string(),
    };
    let mut cost = format!("{:4} ms {memory}", run.charged_time().as_millis());
    if run.charge >= LEAST_NOTABLE_CHARGE.max(run.charged_time() / 10) {
        let calls = run.calls.unwrap_or_default().total();
        let charge = run.charge.as_millis();
        let measured = run.charged_time().as_millis() - charge;
        cost += &format!(" ({measured} ms measured, and {charge} ms for {calls} system calls)");
    }
    cost
}

pub fn mebibytes(bytes: u64) -> f64 {
    bytes as f64 / f64::from(1 << 20)
}
