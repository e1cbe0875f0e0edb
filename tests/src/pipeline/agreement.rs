//! Among one's own references none has a better claim than another, so they must agree.

use super::input::Input;
use super::no_verdict::dispute;
use super::problem::Problem;
use super::reference_program::ReferenceProgram;
use super::references::Given;
use crate::judging::comparison::has_same_words;
use crate::{Fault, Result};

const REMEDY: &str =
    "work this input out by hand; then mend the wrong reference, or move it out of its folder";
const IF_BOTH_ARE_RIGHT: &str = "if both are right, mend the checker";

impl<'a> Problem<'a> {
    /// Fails if one of one's own references has `given` an answer, and a later one disagrees.
    pub(super) fn cross_check(&self, input: &Input, given: &Given) -> Result<(), Fault> {
        let answerer = self.references[given.rank].program();
        let Some(answerer) = answerer.filter(|program| program.is_own) else { return Ok(()) };
        for other in self.own_references_after(given.rank) {
            // Or each of thousands of inputs might wait for it.
            if other.has_been_slow() {
                continue;
            }
            let Some(answer) = other.second_answer(input)? else { continue };
            let ending = match self.do_references_agree(input, &given.text, &answer) {
                Ok(true) => {
                    answerer.record_confirmation();
                    other.record_confirmation();
                    continue;
                }
                Ok(false) => format!("\n{REMEDY}"),
                // A sound checker fails too if one answer is better than the other.
                Err(Fault::Helper(why)) => format!("\n{why}\n{REMEDY}\n{IF_BOTH_ARE_RIGHT}"),
                Err(fault) => return Err(fault),
            };
            let sides = [(answerer, given.text.as_str()), (other, &answer)];
            return Err(dispute("two references disagree", sides, &ending));
        }
        Ok(())
    }

    /// The earlier ones have been asked already, and have failed.
    pub(super) fn own_references_after(
        &self,
        rank: usize,
    ) -> impl Iterator<Item = &ReferenceProgram<'a>> {
        self.reference_programs().skip(rank + 1).filter(|program| program.is_own)
    }

    /// A checker trusts the answer that it is given, so each takes that part in turn.
    pub(super) fn do_references_agree(
        &self,
        input: &Input,
        one: &str,
        other: &str,
    ) -> Result<bool, Fault> {
        Ok(self.allows(input, one, other)? && self.allows(input, other, one)?)
    }

    /// Whether the `other` answer may be right, if this `answer` is. Spacing does not count.
    pub(super) fn allows(&self, input: &Input, answer: &str, other: &str) -> Result<bool, Fault> {
        if has_same_words(answer, other) {
            return Ok(true);
        }
        match &self.referee.checker {
            Some(checker) => Ok(checker.refusal(&input.text, other, answer)?.is_none()),
            None => Ok(self.has_unchecked_choices()),
        }
    }
}
