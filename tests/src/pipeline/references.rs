//! Who answers an input: the first reference that can. One may be slow, but not all broken.

use super::input::Input;
use super::reference_program::{Opinion, ReferenceProgram};
use super::waits::Wait;
use crate::{Fault, Result};
use std::collections::VecDeque;

pub enum Reference<'a> {
    BuiltIn(fn(&str) -> String),
    Program(Box<ReferenceProgram<'a>>),
}

/// What some references make of an input.
pub enum Reply {
    Answer(Given),
    /// None of them gave an answer, and one that is not broken had this reason.
    Failed(String),
    NoReference,
}

pub struct Given {
    pub text: String,
    /// Which of the references has given it, counted from 0.
    pub rank: usize,
}

/// Asks the `references` in turn, until one answers. Fails with `Fault::References` if all are
/// broken on this input.
pub fn ask(references: &[Reference], input: &Input) -> Result<Reply, Fault> {
    let mut first_reason = None;
    let mut errors = Vec::new();
    let mut turns = first_turns(references);
    while let Some((rank, wait)) = turns.pop_front() {
        let reference = &references[rank];
        match reference.ask(input, wait) {
            Ok(Opinion::Answer(text)) => {
                if let Some(program) = reference.program().filter(|_| rank > 0) {
                    program.record_standing_in(input);
                }
                return Ok(Reply::Answer(Given { text, rank }));
            }
            Ok(Opinion::Stopped(_)) if wait == Wait::Brief => turns.push_back((rank, Wait::Full)),
            Ok(Opinion::Stopped(why) | Opinion::Lacking(why)) => {
                first_reason = first_reason.or(Some(why));
            }
            Err(Fault::Helper(error)) => errors.push(error),
            Err(fault) => return Err(fault),
        }
    }
    match first_reason {
        Some(why) => Ok(Reply::Failed(why)),
        None if errors.is_empty() => Ok(Reply::NoReference),
        None => Err(Fault::References(errors.join("\n"))),
    }
}

/// Each reference's rank, and its first wait. Of several of one's own, each gets a brief one before
/// any gets its full time, so that nobody waits for a brute force while another can answer.
fn first_turns(references: &[Reference]) -> VecDeque<(usize, Wait)> {
    let has_several = references.iter().filter(|reference| reference.is_own()).count() > 1;
    let first_wait = |reference: &Reference| {
        if has_several && reference.is_own() {
            Wait::Brief
        } else {
            Wait::Full
        }
    };
    references.iter().map(first_wait).enumerate().collect()
}

impl<'a> Reference<'a> {
    pub(super) fn ask(&self, input: &Input, wait: Wait) -> Result<Opinion, Fault> {
        match self {
            Reference::BuiltIn(answer) => Ok(Opinion::Answer(answer(&input.text))),
            Reference::Program(program) => program.ask(input, wait),
        }
    }

    pub(super) fn is_own(&self) -> bool {
        self.program().is_some_and(|program| program.is_own)
    }

    pub fn program(&self) -> Option<&ReferenceProgram<'a>> {
        let Reference::Program(program) = self else { return None };
        Some(program)
    }

    /// What messages call it. A built-in one is beyond doubt, and so needs no name.
    pub fn name(&self) -> Option<String> {
        self.program().map(|program| program.helper.name.clone())
    }
}
