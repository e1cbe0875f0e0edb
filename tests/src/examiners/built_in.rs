//! Inputs and answers from a [`Problem`].

use super::{Examiner, Input, NotRun, Stored};
use crate::catalog::cases::{self, Case};
use crate::problems::{Problem, Shape};
use crate::process::budget::Budget;
use crate::random::Random;
use crate::terminal::clip;
use crate::{checkout, text, Result};

pub struct BuiltIn(pub &'static dyn Problem);

impl BuiltIn {
    fn verified(&self, text: String, maker: Option<String>, about: &'static str) -> Result<Input> {
        self.0
            .verify(&text)
            .map_err(|reason| format!("a generator broke the statement: {reason}"))?;
        Ok(Input { text, maker, about, answer: None })
    }
}

impl Examiner for BuiltIn {
    fn stored(&self, case: &Case, is_foreign: bool) -> Stored {
        let input = text::read(&case.input)?;
        let stored = case.answer.as_deref().map(cases::read_answer).transpose()?;
        let tidy = self.0.tidy(&input)?;
        // First, since a case beyond the limits may be too much for the reference.
        if let (true, Err(reason)) = (is_foreign, self.0.check_promises(&tidy)) {
            return Err(NotRun::Skipped(format!("no judge would send this: {reason}")));
        }
        let right = self.0.answer(&tidy);
        if let (Some(path), Some(stored)) = (&case.answer, stored) {
            let stored = stored.split_whitespace().collect::<Vec<_>>().join(" ");
            if stored != right {
                let (path, stored) = (checkout::show(path), clip(&stored, 100));
                let reason = format!("{path} has {stored}, but the reference gives {right}");
                return Err(format!("the answer file is wrong: {reason}").into());
            }
        }
        Ok((if is_foreign { tidy } else { input }, right))
    }

    fn counts(&self) -> (usize, usize) {
        (self.0.stress_count(), self.0.shapes().len())
    }

    fn small_input(&self, seed: u64, index: usize, _: &Budget) -> Result<Input> {
        let text = self.0.small_input(index, &mut Random::new(seed, index));
        self.verified(text, None, self.0.why_small_input_is_slow())
    }

    fn full_size_input(&self, seed: u64, index: usize) -> Result<Input> {
        let Shape { name, about, generate } = self.0.shapes()[index];
        self.verified(generate(&mut Random::new(seed, index)), Some(name.into()), about)
    }

    fn answer(&self, input: &Input, _: &Budget) -> Result<String> {
        Ok(self.0.answer(&input.text))
    }
}
