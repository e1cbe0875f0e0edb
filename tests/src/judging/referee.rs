//! Runs a program on an input, and decides by the problem's rule whether its output is right.

use super::checker::{self, Checker, Ruling};
use super::comparison;
use super::verdict::{Outcome, Verdict, CLEARLY};
use crate::build::activity;
use crate::build::program::Program;
use crate::judges::{Judge, Limits};
use crate::process::report::Report;
use crate::process::request::{Request, USUAL_OUTPUT};
use crate::Result;
use std::time::Duration;

pub struct Referee<'a> {
    /// Whose comparison applies.
    pub judge: Judge,
    /// Whether several outputs are right.
    pub is_special: bool,
    /// It decides in place of the comparison.
    pub checker: Option<Checker<'a>>,
}

/// Lets a slow program run on for long enough to tell a close call.
pub fn patience_with(program: &Program) -> Duration {
    CLEARLY * program.limits.time
}

impl Referee<'_> {
    pub fn judge(
        &self,
        program: &Program,
        input: &str,
        expected: &str,
        patience: Duration,
    ) -> Result<Outcome> {
        self.grade(input, self.run(program, input, expected, patience)?)
    }

    /// Stops the program after `patience` instead of at its limit. Passing either is a TLE.
    /// The output is not looked at yet.
    pub fn run(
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
        let run =
            || Ok(Outcome::new(program.run(input, &request, "the solution")?, expected, limits));
        activity::undisturbed(run, |outcome| {
            outcome.as_ref().is_ok_and(|it| it.verdict == Verdict::TimeLimit)
        })
    }

    /// The error is the checker's fault.
    pub fn grade(&self, input: &str, mut outcome: Outcome) -> Result<Outcome> {
        let Outcome { run: Report { output, .. }, expected, .. } = &outcome;
        match &self.checker {
            _ if !outcome.has_answered() => {}
            Some(checker) => {
                let Ruling { is_right, run } = checker.rule(input, output, expected)?;
                outcome.decide(is_right);
                outcome.checking = Some(run);
            }
            None if comparison::is_same(self.judge, expected, output) => outcome.decide(true),
            None if self.is_special => outcome = outcome.doubted(
                "this WA may be false: metadata.yaml says isSpecialJudge, but the folder has no checker"),
            None => {}
        }
        Ok(outcome)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_output_that_was_cut_is_wrong_though_its_start_is_right() {
        for is_output_cut in [false, true] {
            let run = Report { output: "1 ".into(), is_output_cut, ..Report::default() };
            let referee = Referee { judge: Judge::Boj, is_special: false, checker: None };
            let outcome = referee.grade("", Outcome::new(run, "1", Limits::new(1, 1))).unwrap();
            assert_eq!(outcome.is_accepted(), !is_output_cut);
        }
    }
}
