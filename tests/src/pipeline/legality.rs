//! No failure stands on an input of one's own that the validator refuses.

use super::input::{Input, Place};
use super::problem::Problem;
use crate::catalog::layout::is_ones_own;
use crate::terminal::excerpt;
use crate::{checkout, Fault, Result};

impl Problem<'_> {
    /// Fails if the input breaks the statement. testcase.ac validates its inputs itself, and one
    /// with a stored answer is meant as it is, so for those no validator is built.
    pub(super) fn validate(&self, place: Place, input: &Input) -> Result<(), Fault> {
        let Some(validator) = &self.validator else { return Ok(()) };
        if input.answer.is_some() {
            return Ok(());
        }
        let Some(origin) = self.own_origin(place) else { return Ok(()) };
        let Some(words) = validator.objection(&input.text) else { return Ok(()) };
        Err(Fault::Case(format!(
            "no verdict: {} refuses this input\n{}\n\
             mend {origin}; if the validator is wrong, docs/problems.md says what to do{}",
            validator.helper.name,
            excerpt(&words, 2, usize::MAX),
            input.shown(),
        )))
    }

    /// Names the generator or the case that the input at `place` is from, if that is one's own.
    fn own_origin(&self, place: Place) -> Option<String> {
        let (kind, file) = match self.generator(place) {
            Some(generator) => ("generator", generator.helper()?.path),
            None => ("case", self.cases[place.1].input.as_deref()?),
        };
        is_ones_own(file).then(|| format!("the {kind} {}", checkout::show(file)))
    }
}
