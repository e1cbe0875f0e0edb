//! An input that stress tries, and one on which a solution has failed.

use crate::judging::verdict::Outcome;
use std::path::PathBuf;

pub struct Input {
    pub text: String,
    /// The shape or the program that made it, if a report should say.
    pub maker: Option<String>,
    /// For a TLE: what it is, and what usually makes it slow.
    pub about: &'static str,
    /// If that is stored: its file, and its text.
    pub answer: Option<(PathBuf, String)>,
}

/// The parts of a stress run, in their order.
#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    Stored,
    /// With the input's index.
    Small(usize),
    FullSize,
}

pub struct Failure {
    /// Which input it was, in words.
    pub origin: String,
    pub stage: Stage,
    pub input: Input,
    pub outcome: Outcome,
}

impl Failure {
    pub fn is_close_call(&self) -> bool {
        self.outcome.is_close_call()
    }
}
