//! An input that stress tries, and one on which a solution has failed.

use crate::judging::verdict::Outcome;

pub struct Input {
    pub text: String,
    /// The shape or the program that made it, if a report should say.
    pub maker: Option<String>,
    /// For a TLE: what it is, and what usually makes it slow.
    pub about: &'static str,
    /// If that is stored.
    pub answer: Option<String>,
}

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
