//! Who answers an input: the first reference that can. One may be slow, but not all broken.

use super::input::Input;
use super::reference_program::{Opinion, ReferenceProgram};
use super::waits::Wait;
use crate::{Fault, Result};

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
    /// Which of the references that were asked has given it, counted from 0.
    pub rank: usize,
}

/// Asks the `references` in turn, until one answers. Fails with `Fault::Helper`, which holds their
/// errors, if all are broken on this input.
pub fn ask(references: &[Reference], input: &Input) -> Result<Reply, Fault> {
    let mut first_reason = None;
    let mut errors = Vec::new();
    for (rank, reference) in references.iter().enumerate() {
        let opinion = match reference {
            Reference::BuiltIn(answer) => Ok(Opinion::Answer(answer(&input.text))),
            Reference::Program(program) => program.ask(input, Wait::Full),
        };
        match opinion {
            Ok(Opinion::Answer(text)) => {
                if let Some(program) = reference.program().filter(|_| rank > 0) {
                    program.record_standing_in(input);
                }
                return Ok(Reply::Answer(Given { text, rank }));
            }
            Ok(Opinion::Lacking(why)) => first_reason = first_reason.or(Some(why)),
            Err(Fault::Helper(error)) => errors.push(error),
            Err(fault) => return Err(fault),
        }
    }
    match first_reason {
        Some(why) => Ok(Reply::Failed(why)),
        None if errors.is_empty() => Ok(Reply::NoReference),
        None => Err(Fault::Helper(errors.join("\n"))),
    }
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
