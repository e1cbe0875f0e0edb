//! Decides by the problem's rule whether an output is right.

use super::checker::{self, Checker};
use super::comparison;
use super::verdict::{Outcome, Verdict};
use crate::judges::Judge;
use crate::process::USUAL_OUTPUT;
use crate::{Fault, Result};

pub struct Referee<'a> {
    /// Whose comparison applies.
    pub judge: Judge,
    /// It decides in place of the comparison.
    pub checker: Option<Checker<'a>>,
}

impl Referee<'_> {
    /// The most bytes that a program may print.
    pub fn room_for(&self, expected: &str) -> usize {
        let room = if self.checker.is_some() { checker::ROOM } else { USUAL_OUTPUT };
        // A right answer may have a space and a carriage return after every word.
        room + 2 * expected.len()
    }

    pub fn grade(&self, input: &str, outcome: &mut Outcome) -> Result<(), Fault> {
        if !outcome.is_refused() {
            return Ok(());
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
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judges::Limits;
    use crate::process::Report;

    #[test]
    fn an_output_that_was_cut_is_wrong_though_its_start_is_right() {
        for is_output_cut in [false, true] {
            let run = Report { output: "1 ".into(), is_output_cut, ..Report::default() };
            let mut outcome = Outcome::new(run, "1".into(), Limits::new(1, 1));
            Referee { judge: Judge::Boj, checker: None }.grade("", &mut outcome).unwrap();
            assert_eq!(outcome.is_accepted(), !is_output_cut);
        }
    }
}
