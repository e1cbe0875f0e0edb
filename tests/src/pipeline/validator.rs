//! A folder's program that says whether an input keeps to the statement.

use super::waits;
use crate::build::Helper;
use crate::judging::comparison::trimmed;
use crate::terminal::both_ends;
use crate::{Fault, Result};
use std::sync::OnceLock;

/// testlib demands the line ends of the system that it is built on.
const LINE_END: &str = if cfg!(windows) { "\r\n" } else { "\n" };

pub struct Validator<'a> {
    pub helper: Helper<'a>,
    /// Why it could not tell, the first time that it could not.
    first_failure: OnceLock<String>,
}

impl<'a> Validator<'a> {
    pub fn new(helper: Helper<'a>) -> Validator<'a> {
        Validator { helper, first_failure: OnceLock::new() }
    }

    /// Its words, if it refuses the input for more than the spacing at the ends of its lines. If it
    /// cannot be built or does not end, it refuses nothing.
    pub(super) fn objection(&self, input: &str) -> Option<String> {
        let tidy = (trimmed(input) + "\n").replace('\n', LINE_END);
        // A statement may demand what tidying takes away, such as an empty last line.
        if tidy != input {
            self.refusal(input)?;
        }
        self.refusal(&tidy)
    }

    fn refusal(&self, input: &str) -> Option<String> {
        self.ask(input).unwrap_or_else(|fault| {
            self.first_failure.get_or_init(|| fault.into());
            None
        })
    }

    fn ask(&self, input: &str) -> Result<Option<String>, Fault> {
        let helper = &self.helper;
        let has_failed = self.first_failure.get().is_some();
        let time = if has_failed { waits::shortest(helper) } else { helper.usual_time() };
        let run = helper.attempt(input, &[], time)?;
        if let Some(fault) = helper.passed_limit(&run)? {
            return Err(Fault::Helper(format!("{} {fault}", helper.name)));
        }
        let Some(status) = run.crash else { return Ok(None) };
        let words = both_ends((run.output + &run.errors).trim());
        Ok(Some(if words.is_empty() { format!("it gave no reason ({status})") } else { words }))
    }

    /// For the report, if it has been asked in vain.
    pub fn remark(&self) -> Option<String> {
        let why = self.first_failure.get()?;
        Some(format!("{why}\nso an input of yours that is shown here may break the statement"))
    }
}
