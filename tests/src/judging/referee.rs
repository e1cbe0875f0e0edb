//! Runs a program on an input, and decides by the problem's rule whether its output is right.

use super::checker::{self, Checker};
use super::comparison;
use super::verdict::{Outcome, Verdict};
use crate::build::program::Program;
use crate::judges::{Judge, Limits};
use crate::process::request::{Request, USUAL_OUTPUT};
use crate::{Fault, Result};
use std::time::Duration;

pub struct Referee<'a> {
    /// Whose comparison applies.
    pub judge: Judge,
    /// It decides in place of the comparison.
    pub checker: Option<Checker<'a>>,
}

impl Referee<'_> {
    /// Stops the program after `patience` instead of at its limit. Passing either is a TLE.
    /// The output is not looked at yet.
    pub fn run(
        &self,
        program: &Program,
        input: &str,
        expected: String,
        patience: Duration,
    ) -> Result<Outcome, Fault> {
        let room = if self.checker.is_some() { checker::ROOM } else { USUAL_OUTPUT };
        // A right answer may have a space and a carriage return after every word.
        let most_output = room + 2 * expected.len();
        let request = Request { most_output, ..Request::new(program.limits, patience) };
        let limits = Limits { time: patience.min(program.limits.time), ..program.limits };
        Ok(Outcome::new(program.run(input, &request, "the solution")?, expected, limits))
    }

    pub fn grade(&self, input: &str, mut outcome: Outcome) -> Result<Outcome, Fault> {
        if !outcome.is_refused() {
            return Ok(outcome);
        }
        let (output, expected) = (&outcome.run.output, &outcome.expected);
        let is_right = match &self.checker {
            Some(checker) => {
                outcome.checker_said = checker.refusal(input, output, expected)?;
                outcome.checker_said.is_none()
            }
            None => comparison::is_same(self.judge, expected, output),
        };
        if is_right {
            outcome.verdict = Verdict::Accepted;
        }
        Ok(outcome)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::process::report::Report;

    #[test]
    fn an_output_that_was_cut_is_wrong_though_its_start_is_right() {
        for is_output_cut in [false, true] {
            let run = Report { output: "1 ".into(), is_output_cut, ..Report::default() };
            let outcome = Outcome::new(run, "1".into(), Limits::new(1, 1));
            let outcome = Referee { judge: Judge::Boj, checker: None }.grade("", outcome).unwrap();
            assert_eq!(outcome.is_accepted(), !is_output_cut);
        }
    }
}
