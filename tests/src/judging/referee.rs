//! Runs a program on an input, and decides by the problem's rule whether its output is right.

use super::checker::{self, Checker, Ruling};
use super::verdict::{Outcome, CLEARLY};
use crate::build::program::Program;
use crate::judges::Limits;
use crate::process::request::{Request, USUAL_OUTPUT};
use crate::Result;
use std::time::Duration;

#[derive(Default)]
pub struct Referee<'a> {
    /// It decides in place of the comparison.
    pub checker: Option<Checker<'a>>,
}

/// Lets a slow program run on for long enough to tell a close call.
pub fn patience_with(program: &Program) -> Duration {
    CLEARLY * program.limits.time
}

impl Referee<'_> {
    /// Stops the program after `patience` instead of at its limit. Passing either is a TLE.
    pub fn judge(
        &self,
        program: &Program,
        input: &str,
        expected: &str,
        patience: Duration,
    ) -> Result<Outcome> {
        let limits = Limits { time: patience.min(program.limits.time), ..program.limits };
        let room = if self.checker.is_some() { checker::ROOM } else { USUAL_OUTPUT };
        // A right answer may have a space and a carriage return after every word.
        let request = Request {
            most_output: room + 2 * expected.len(),
            ..Request::new(program.limits, patience)
        };
        let mut outcome =
            Outcome::new(program.run(input, &request, "the solution")?, expected, limits);
        if let Some(checker) = self.checker.as_ref().filter(|_| outcome.has_answered()) {
            let Ruling { is_right, run } = checker.rule(input, &outcome.run.output, expected)?;
            outcome.overrule(is_right, run);
        }
        Ok(outcome)
    }
}
