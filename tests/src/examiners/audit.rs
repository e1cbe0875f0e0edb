//! Tries a folder's reference on the stored answers, since a wrong one would give false verdicts.

use crate::build::helper::Helper;
use crate::catalog::cases::{self, Case};
use crate::judging::comparison::{is_alike, is_same};
use crate::judging::difference;
use crate::judging::referee::Referee;
use crate::process::budget::Budget;
use crate::terminal::{excerpt, note};
use crate::{checkout, text, Result};
use std::path::Path;

/// So many inputs are tried for an answer that is not empty.
const PROBES: usize = 50;

pub struct Audit<'a> {
    pub reference: &'a Helper<'a>,
    pub referee: &'a Referee<'a>,
}

impl Audit<'_> {
    /// Goes on for as long as the reference copes. A damaged case is reported when it is judged.
    pub fn stored_answers(&self, cases: &[Case]) -> Result<()> {
        for case in cases {
            let (Ok(input), Some(file)) = (case.read_input(), &case.answer) else { continue };
            let Ok(stored) = cases::read_answer(file) else { continue };
            if !self.answer(&text::with_plain_line_ends(&input), file, &stored)? && !case.is_small()
            {
                break;
            }
        }
        Ok(())
    }

    /// Fails if the reference disagrees with what is `stored` in `file`. Gives whether it could tell:
    /// a brute force that serves for small inputs may well fail on a stored one.
    pub fn answer(&self, input: &str, file: &Path, stored: &str) -> Result<bool> {
        let (file, name, referee) = (checkout::show(file), &self.reference.name, self.referee);
        let unconfirmed = |reason: &String| note(format!("{file} is not confirmed: {reason}"));
        let given = self.reference.output(input, &[], &Budget::unlimited());
        let Ok(given) = given.inspect_err(unconfirmed) else { return Ok(false) };
        let agrees = match &referee.checker {
            Some(checker) if !is_alike(stored, &given) => {
                let ruling = checker.rule(input, &given, stored);
                ruling.inspect_err(unconfirmed).map_or(true, |it| it.is_right)
            }
            // Without a checker, nothing can tell whether both of a special judge's are right.
            _ => is_alike(stored, &given) || referee.is_special,
        };
        if !agrees {
            let answers = excerpt(&difference::first(stored, &given), 2, usize::MAX);
            return Err(format!("{name} disagrees with {file}, so one of the two is wrong, and there is no verdict\n{answers}"));
        } else if referee.checker.is_none()
            && is_alike(stored, &given)
            && !is_same(referee.judge, stored, &given)
        {
            note(format!(
                "{name} and {file} differ in spacing; generated inputs need the reference's"
            ));
        }
        Ok(true)
    }
}

/// An answer may rightly be empty, but hardly every one.
pub fn ever_prints(reference: &Helper, inputs: impl Iterator<Item = String>) -> Result<()> {
    let answer = |input: String| {
        reference.output(&text::with_plain_line_ends(&input), &[], &Budget::unlimited())
    };
    let prints = inputs.take(PROBES).flat_map(answer).any(|answer| !answer.trim().is_empty());
    prints
        .then_some(())
        .ok_or(format!("{} printed nothing for any input that it was given", reference.name))
}
