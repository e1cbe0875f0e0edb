//! Tries a program on the inputs of one stress run.

use super::examiner::Examiner;
use super::input::{Failure, Input, Stage};
use crate::build::program::Program;
use crate::judging::referee::patience_with;
use crate::judging::verdict::{Outcome, Verdict};
use crate::process::budget::Budget;
use crate::terminal::excerpt;
use crate::Result;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

pub struct Trial<'a> {
    pub examiner: &'a dyn Examiner,
    pub program: &'a Program,
    pub seed: u64,
    /// The bytes of the largest input so far.
    pub largest: AtomicUsize,
}

impl<'a> Trial<'a> {
    pub fn new(examiner: &'a dyn Examiner, program: &'a Program, seed: u64) -> Trial<'a> {
        Trial { examiner, program, seed, largest: AtomicUsize::new(0) }
    }

    /// An error shows the input, since that may be what another program could not cope with.
    pub fn judge(&self, origin: &str, input: &Input, budget: &Budget) -> Result<Outcome> {
        let &Trial { examiner, program, .. } = self;
        self.largest.fetch_max(input.text.len(), Relaxed);
        let judge = || {
            let by_reference = || examiner.reference_answer(&input.text, budget);
            let answer = input.answer.as_ref().map_or_else(by_reference, |it| Ok(it.1.clone()))?;
            let outcome =
                examiner.referee().run(program, &input.text, &answer, patience_with(program))?;
            let outcome = examiner.grade(&input.text, outcome)?;
            if outcome.verdict == Verdict::WrongAnswer {
                examiner.confirm_stored_answer(input)?;
            }
            Ok(outcome)
        };
        let result = judge();
        if input.text.trim().is_empty() && !result.as_ref().is_ok_and(Outcome::is_accepted) {
            let maker = input.maker.as_deref().unwrap_or_default();
            return Err(format!("the generator {maker} printed nothing, so there is no verdict"));
        }
        let outcome = result.map_err(|reason: String| {
            format!("{reason}\non {origin}:\n{}", excerpt(&input.text, 2, 10))
        })?;
        outcome.checking.iter().chain([&outcome.run]).for_each(|run| budget.pay_for_run(run));
        Ok(outcome)
    }

    pub fn failure_on_small(
        &self,
        index: usize,
        input: Input,
        budget: &Budget,
    ) -> Result<Option<Failure>> {
        let maker = input.maker.as_ref().map_or(String::new(), |maker| format!(", from {maker}"));
        let origin = format!("small input {0} (COUNT={0} reaches it){maker}", index + 1);
        let outcome = self.judge(&origin, &input, budget)?;
        Ok((!outcome.is_accepted()).then_some(Failure {
            origin,
            stage: Stage::Small(index),
            input,
            outcome,
        }))
    }
}
