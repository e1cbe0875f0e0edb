//! A generated input on which a solution has failed.

use super::Input;
use crate::judging::verdict::Outcome;

pub struct Failure {
    /// Which input it was, in words.
    pub origin: String,
    /// `None` for a full-size input.
    pub small_index: Option<usize>,
    pub input: Input,
    pub outcome: Outcome,
}

impl Failure {
    pub fn is_close_call(&self) -> bool {
        self.outcome.is_close_call()
    }
}
