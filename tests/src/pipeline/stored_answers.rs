//! Confirms stored answers by the references, for a built-in problem and a folder alike.

use super::input::{Input, StoredAnswer};
use super::no_verdict::undecided;
use super::problem::Problem;
use super::reference_program::Opinion;
use super::references::{self, Reference, Reply};
use super::waits::Wait;
use crate::judging::comparison::{has_same_words, is_same, trimmed};
use crate::terminal::clip;
use crate::text::is_blank;
use crate::{Doubt, Fault, Result};

/// Answer files that a reference confirms word for word, but does not space alike.
#[derive(Clone, Default)]
pub struct Spacing {
    /// One that differs in more than the ends of its lines.
    pub spaced_otherwise: Option<String>,
    /// One that pads its lines, where the reference does not.
    pub padded: Option<String>,
}

impl Problem<'_> {
    /// Fails if a stored answer must be confirmed before any run, and is not. Gives its file if it
    /// counts though the references have failed on its input.
    pub(super) fn admit(
        &self,
        input: &Input,
        stored: &StoredAnswer,
    ) -> Result<Option<String>, Fault> {
        // An empty file is more often forgotten than right, so it counts only once it is confirmed.
        let is_empty = is_blank(&stored.text);
        if !is_empty && !self.confirms_every_answer {
            return Ok(None);
        }
        match self.opinion(input, stored)? {
            Reply::Failed(why) if is_empty => Err(Fault::Helper(format!(
                "the answer file is empty: {}; nothing confirms that, since {why}",
                stored.file
            ))),
            Reply::NoReference if is_empty => Err(Fault::Case(format!(
                "the answer file is empty: {}; if that is right, confirming it needs {}",
                stored.file,
                self.lack_of_a_reference()
            ))),
            Reply::Failed(_) => Ok(Some(stored.file.clone())),
            _ => Ok(None),
        }
    }

    /// Asks the references. Fails if the one that answers contradicts the stored answer, or is
    /// contradicted by another.
    pub(super) fn opinion(&self, input: &Input, stored: &StoredAnswer) -> Result<Reply, Fault> {
        let reply = match references::ask(&self.references, input) {
            // Broken references take nothing from a stored answer.
            Err(Fault::References(errors)) => Reply::Failed(errors),
            reply => reply?,
        };
        if let Reply::Answer(given) = &reply {
            self.compare(input, stored, &self.references[given.rank], &given.text)?;
            self.cross_check(input, given)?;
        }
        Ok(reply)
    }

    /// Fails if what a reference has `given` contradicts the stored answer. Spacing does not count.
    fn compare(
        &self,
        input: &Input,
        stored: &StoredAnswer,
        reference: &Reference,
        given: &str,
    ) -> Result<(), Fault> {
        if is_blank(&stored.text) && !has_same_words(&stored.text, given) {
            return Err(Fault::Case(format!("the answer file is empty: {}", stored.file)));
        }
        if !self.allows(input, &stored.text, given)? {
            return Err(contradiction(stored, reference, given));
        }
        if let Some(program) = reference.program() {
            program.record_confirmation();
        }
        Ok(())
    }

    /// Tries one reference on every stored answer. Fails if it disagrees with one.
    pub(super) fn spacing_of(&self, reference: &Reference) -> Result<Spacing, Fault> {
        let referee = &self.referee;
        // It may be a brute force, and a large case the very reason why there is another.
        let has_others = self.references.len() > 1;
        let wait = if reference.is_own() && has_others { Wait::Brief } else { Wait::Full };
        let mut spacing = Spacing::default();
        for input in self.stored_inputs() {
            let Some(stored) = &input.answer else { continue };
            let given = match reference.ask(&input, wait) {
                Ok(Opinion::Answer(given)) => given,
                Ok(_) | Err(Fault::Helper(_)) => continue,
                Err(fault) => return Err(fault),
            };
            match self.compare(&input, stored, reference, &given) {
                // Such a fault spoils only its own case, and is reported there.
                Err(Fault::Case(_) | Fault::Helper(_)) => continue,
                Err(Fault::Undecided(_, why)) => {
                    let words =
                        format!("{why}\nboth are answers to {}{}", input.title, input.shown());
                    return Err(Fault::Undecided(Doubt::OtherInput, words));
                }
                compared => compared?,
            }
            if referee.checker.is_some() || !has_same_words(&stored.text, &given) {
                continue;
            }
            if !is_same(referee.judge, &stored.text, &trimmed(&given)) {
                spacing.spaced_otherwise.get_or_insert(stored.file.clone());
            } else if !is_same(referee.judge, &given, &stored.text) {
                spacing.padded.get_or_insert(stored.file.clone());
            }
        }
        Ok(spacing)
    }
}

fn contradiction(
    StoredAnswer { file, text }: &StoredAnswer,
    reference: &Reference,
    given: &str,
) -> Fault {
    if let Some(program) = reference.program() {
        let name = &program.helper.name;
        let reason = format!("{name} disagrees with {file}, so one of the two is wrong");
        return undecided(&reason, text, given, "");
    }
    // A built-in reference is beyond doubt.
    let words = clip(&text.split_whitespace().collect::<Vec<_>>().join(" "), 100);
    Fault::Case(format!(
        "the answer file is wrong: {file} has {words}, but the reference gives {given}"
    ))
}
