//! Inputs and answers from the files in a problem's folder.

use super::{Examiner, Input, Stored};
use crate::budget::Budget;
use crate::cases::{self, Case};
use crate::{text, Result};

pub struct FromFolder;

impl Examiner for FromFolder {
    fn stored(&self, case: &Case, _: bool) -> Stored {
        let missing = "no answer: add a .out or .ans file of the same name".to_string();
        Ok((text::read(&case.input)?, cases::read_answer(case.answer.as_ref().ok_or(missing)?)?))
    }

    fn counts(&self) -> (usize, usize) {
        (0, 0)
    }

    fn small_input(&self, _: u64, _: usize, _: &Budget) -> Result<Input> {
        Err("there is no generator".into())
    }

    fn full_size_input(&self, _: u64, _: usize) -> Result<Input> {
        Err("there is no generator".into())
    }

    fn answer(&self, _: &Input, _: &Budget) -> Result<String> {
        Err("there is no reference".into())
    }
}
