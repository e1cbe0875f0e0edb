//! Decides by the problem's rule whether an output is right.

use super::checker::{self, Checker};
use super::comparison;
use super::rounding;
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
    pub fn room_for(&self, expected: Option<&str>) -> usize {
        let Some(expected) = expected else { return checker::ROOM };
        let room = if self.checker.is_some() { checker::ROOM } else { USUAL_OUTPUT };
        // A right answer may have a space and a carriage return after every word.
        room + 2 * expected.len()
    }

    /// `None` if this output is right by this answer. Otherwise what the checker said, which is
    /// nothing if there is no checker.
    pub fn refusal(
        &self,
        input: &str,
        output: &str,
        answer: &str,
    ) -> Result<Option<String>, Fault> {
        match &self.checker {
            Some(checker) => checker.refusal(input, output, answer),
            None if comparison::is_same(self.judge, answer, output) => Ok(None),
            None => Ok(Some(String::new())),
        }
    }

    /// Whether the comparison has refused the output only for what rounding a tie could change.
    pub fn may_have_met_a_tie(&self, outcome: &Outcome) -> bool {
        self.checker.is_none()
            && outcome.is_refused()
            && rounding::may_be_a_tie(self.judge, &outcome.expected, &outcome.run.output)
    }

    pub fn grade(&self, input: &str, outcome: &mut Outcome) -> Result<(), Fault> {
        let output = &outcome.run.output;
        let expected = &outcome.expected;
        if outcome.has_answer && outcome.is_over_a_limit() && !outcome.run.is_output_cut {
            outcome.is_right_so_far = comparison::is_start_of(self.judge, expected, output);
        }
        if outcome.has_answer && outcome.verdict == Verdict::RuntimeError {
            outcome.is_right_so_far =
                !outcome.run.is_output_cut && comparison::is_same(self.judge, expected, output);
        }
        if !outcome.is_refused() {
            return Ok(());
        }
        let refusal = self.refusal(input, output, expected)?;
        if refusal.is_none() {
            outcome.verdict = Verdict::Accepted;
        }
        outcome.checker_said = refusal.filter(|_| self.checker.is_some());
        Ok(())
    }
}
