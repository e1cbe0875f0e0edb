//! Tries whatever a verdict would rest on: a stored answer, the reference, or the checker. It runs
//! a program only once a verdict depends on that, so a check that passes builds no reference.

use super::input::{Input, StoredAnswer};
use super::no_verdict::undecided;
use super::problem::Problem;
use super::references::{self, Reply};
use super::second_opinion;
use super::vetting::Vetting;
use crate::judging::comparison::{has_same_words, trimmed};
use crate::judging::Outcome;
use crate::text::is_blank;
use crate::{Fault, Result};
use std::sync::OnceLock;

const NO_CHECKER: &str = "metadata.yaml says isSpecialJudge, but the folder has no checker";
const SPACING_DOUBT: &str =
    "the answer file may be at fault: no reference has confirmed its spacing";

pub struct Audit<'a> {
    problem: &'a Problem<'a>,
    vetting: Vetting<'a>,
    /// What the checker accepts, if it refuses none of our probes. It is found at most once.
    always_accepted: OnceLock<Option<String>>,
}

impl<'a> Audit<'a> {
    pub fn new(problem: &'a Problem<'a>) -> Audit<'a> {
        Audit { problem, vetting: Vetting::new(problem), always_accepted: OnceLock::new() }
    }

    /// The outcome as it stands after the audit, or the reason why it cannot stand. `rank` is that
    /// of the reference that gave the answer, if one did.
    pub fn confirm(
        &self,
        input: &Input,
        rank: Option<usize>,
        mut outcome: Outcome,
    ) -> Result<Outcome, Fault> {
        if let Some(stored) = input.answer.as_ref().filter(|_| outcome.is_refused()) {
            self.confirm_stored(input, stored, &mut outcome)?;
        }
        if let Some(rank) = rank {
            self.vetting.vet(rank, &mut outcome)?;
        }
        if outcome.is_accepted() {
            self.confirm_checker(&input.text, &outcome)?;
        }
        if !outcome.is_refused() {
            return Ok(outcome);
        }
        // Where several outputs are right, a second opinion could settle nothing.
        if self.problem.has_unchecked_choices() {
            let origin = outcome.line_on_the_answerer();
            return Err(undecided(NO_CHECKER, &outcome.expected, &outcome.run.output, &origin));
        }
        if let Some(rank) = rank {
            second_opinion::ask(self.problem, rank, input, &outcome)?;
        }
        Ok(outcome)
    }

    /// A sound checker fails too if the output is better than the answer, so the reference that
    /// gave that answer may be the one at fault.
    pub fn behind_a_failed_checker(
        &self,
        input: &Input,
        rank: Option<usize>,
        outcome: &Outcome,
        fault: Fault,
    ) -> Fault {
        let (Fault::Helper(why), Some(rank)) = (&fault, rank) else { return fault };
        match second_opinion::ask(self.problem, rank, input, outcome) {
            Ok(()) => Fault::Helper(format!("{why}{}", outcome.line_on_the_answerer())),
            Err(dispute) => dispute,
        }
    }

    /// Before a WA by a stored answer stands, asks the reference. The stored answer may be spaced
    /// carelessly, so the output is graded against the reference's too.
    fn confirm_stored(
        &self,
        input: &Input,
        stored: &StoredAnswer,
        outcome: &mut Outcome,
    ) -> Result<(), Fault> {
        match self.problem.opinion(input, stored)? {
            Reply::Answer(given) => {
                // Its padding is no evidence: some references pad pictures that BOJ wants bare.
                outcome.expected = trimmed(&given.text);
                if !has_same_words(&stored.text, &given.text) {
                    outcome.answerer = self.problem.references[given.rank].name();
                }
                self.problem.referee.grade(&input.text, outcome)?;
            }
            Reply::Failed(why) => {
                outcome.doubts.push(format!("{} is not confirmed: {why}", stored.file));
            }
            Reply::NoReference if has_same_words(&stored.text, &outcome.run.output) => {
                outcome.doubts.push(SPACING_DOUBT.into());
            }
            Reply::NoReference => {}
        }
        Ok(())
    }

    /// Before an AC by a checker stands, tries whether that checker can refuse anything.
    fn confirm_checker(&self, input: &str, outcome: &Outcome) -> Result<(), Fault> {
        let Some(checker) = &self.problem.referee.checker else { return Ok(()) };
        // Where nothing needs printing, a right checker may not even look at the output.
        if is_blank(&outcome.expected) && is_blank(&outcome.run.output) {
            return Ok(());
        }
        let always_accepted = self.always_accepted.get_or_init(|| {
            let accepted = checker.accepts_anything(input, &outcome.expected)?;
            let mut others = self.examples();
            let refuses_none =
                others.all(|(input, answer)| checker.accepts_anything(&input, &answer).is_some());
            refuses_none.then_some(accepted)
        });
        let accepted = match always_accepted {
            Some(outputs) => format!("{outputs}, on every input tried"),
            None if is_blank(&outcome.run.output) => {
                "no output at all, though the answer is not empty".into()
            }
            None => return Ok(()),
        };
        let rule = "it gets the input, the output and the answer, and must refuse with status 1";
        Err(Fault::Helper(format!("no verdict: {} accepts {accepted}\n{rule}", checker.0.name)))
    }

    /// The first inputs that have an answer, with it.
    fn examples(&self) -> impl Iterator<Item = (String, String)> + '_ {
        self.problem.probes().filter_map(|input| {
            if let Some(stored) = input.answer {
                return Some((input.text, stored.text));
            }
            match references::ask(&self.problem.references, &input) {
                Ok(Reply::Answer(given)) => Some((input.text, given.text)),
                _ => None,
            }
        })
    }
}
