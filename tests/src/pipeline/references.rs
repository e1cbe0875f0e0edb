//! Who answers an input: the first reference that can. One that fails has no opinion of it.

use super::input::Input;
use super::reference_program::{Need, ReferenceProgram};
use crate::{Fault, Result};

pub enum Reference<'a> {
    BuiltIn(fn(&str) -> String),
    Program(Box<ReferenceProgram<'a>>),
}

/// What some references make of an input.
pub enum Reply {
    Answer(Given),
    /// None of them gave an answer, and the first for this reason.
    Failed(String),
    NoReference,
}

pub struct Given {
    pub text: String,
    /// Which of the references that were asked has given it, counted from 0.
    pub rank: usize,
}

/// Asks the `references` in turn, until one answers.
pub fn ask(references: &[Reference], input: &Input) -> Result<Reply, Fault> {
    let mut first_reason = None;
    for (rank, reference) in references.iter().enumerate() {
        let answer = match reference {
            Reference::BuiltIn(answer) => Ok(answer(&input.text)),
            Reference::Program(program) => program.answer(input, Need::Answer),
        };
        match answer {
            Ok(text) => {
                if let Some(program) = reference.program().filter(|_| rank > 0) {
                    program.record_standing_in(input);
                }
                return Ok(Reply::Answer(Given { text, rank }));
            }
            Err(Fault::Helper(why)) => first_reason = first_reason.or(Some(why)),
            Err(fault) => return Err(fault),
        }
    }
    Ok(first_reason.map_or(Reply::NoReference, Reply::Failed))
}

impl<'a> Reference<'a> {
    pub fn program(&self) -> Option<&ReferenceProgram<'a>> {
        let Reference::Program(program) = self else { return None };
        Some(program)
    }

    /// What messages call it. A built-in one is beyond doubt, and so needs no name.
    pub fn name(&self) -> Option<String> {
        self.program().map(|program| program.helper.name.clone())
    }
}
