//! Tries whatever a verdict would rest on: a stored answer, the reference, or the checker. It runs
//! a program only once a verdict depends on that, so a check that passes builds no reference.

use super::inputs::{Input, Place, Source, StoredAnswer};
use super::problem::{Problem, Reference};
use crate::catalog::cases;
use crate::judging::checker::Checker;
use crate::judging::comparison::{has_same_words, is_same};
use crate::judging::difference;
use crate::judging::verdict::Outcome;
use crate::terminal::LARGEST_SHOWN_INPUT;
use crate::{Fault, Result};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::OnceLock;

/// A reference must print something, and a checker refuse something, on one of so many inputs.
const MOST_PROBES: usize = 50;

pub struct Audit<'a> {
    problem: &'a Problem<'a>,
    /// The bytes of the smallest large input on which the reference has failed.
    beyond_the_reference: AtomicUsize,
    /// What these three tests gave. Each is made at most once.
    of_stored_answers: OnceLock<Result<Option<String>, Fault>>,
    ever_prints: OnceLock<bool>,
    ever_refuses: OnceLock<bool>,
}

impl<'a> Audit<'a> {
    pub fn new(problem: &'a Problem<'a>) -> Audit<'a> {
        Audit {
            problem,
            beyond_the_reference: AtomicUsize::new(usize::MAX),
            of_stored_answers: OnceLock::new(),
            ever_prints: OnceLock::new(),
            ever_refuses: OnceLock::new(),
        }
    }

    /// The outcome as it stands after the audit, or the reason why it cannot stand.
    pub fn confirm(&self, input: &Input, mut outcome: Outcome) -> Result<Outcome, Fault> {
        if outcome.is_refused() {
            outcome = match &input.answer {
                Some(stored) => self.confirm_stored_answer(&input.text, stored, outcome)?,
                None => self.confirm_reference(outcome)?,
            };
        }
        if outcome.is_refused() && self.has_unchecked_choices() {
            let reason =
                "no verdict: metadata.yaml says isSpecialJudge, but the folder has no checker";
            return Err(undecided(reason, &outcome.expected, &outcome.run.output));
        }
        if let Some(checker) =
            self.problem.referee.checker.as_ref().filter(|_| outcome.is_accepted())
        {
            self.confirm_checker(checker, &input.text, &outcome)?;
        }
        Ok(outcome)
    }

    fn confirm_checker(
        &self,
        checker: &Checker,
        input: &str,
        outcome: &Outcome,
    ) -> Result<(), Fault> {
        let is_blank = |text: &str| text.trim().is_empty();
        // Where nothing needs printing, a right checker may not even look at the output.
        if is_blank(&outcome.expected) && is_blank(&outcome.run.output) {
            return Ok(());
        }
        let ever_refuses = || {
            let this = (input.to_string(), outcome.expected.clone());
            let mut examples = [this].into_iter().chain(self.examples()).take(MOST_PROBES);
            examples.any(|(input, answer)| !checker.accepts_anything(&input, &answer))
        };
        let accepted = if !self.ever_refuses.get_or_init(ever_refuses) {
            "outputs that cannot be right"
        } else if is_blank(&outcome.run.output) {
            "no output at all, though the answer is not empty"
        } else {
            return Ok(());
        };
        Err(Fault::Helper(format!(
            "{} accepts {accepted}, so there is no verdict\n\
             its arguments are the input, the output and the answer, and it must refuse with status 1",
            checker.0.name
        )))
    }

    /// Whether several outputs are right, and nothing can tell which.
    fn has_unchecked_choices(&self) -> bool {
        self.problem.metadata.is_special && self.problem.referee.checker.is_none()
    }

    /// A stored answer may be spaced carelessly, so the reference's spacing is right too.
    fn confirm_stored_answer(
        &self,
        input: &str,
        stored: &StoredAnswer,
        outcome: Outcome,
    ) -> Result<Outcome, Fault> {
        let doubt = match self.second_answer(input, stored) {
            Ok(expected) => {
                return self.problem.referee.grade(input, Outcome { expected, ..outcome })
            }
            Err(Fault::Helper(reason)) => {
                Some(format!("{} is not confirmed: {reason}", stored.file))
            }
            Err(Fault::Skipped(_)) => {
                has_same_words(&stored.text, &outcome.run.output).then(|| {
                    "the answer file may be at fault: no reference has confirmed its spacing".into()
                })
            }
            Err(fault) => return Err(fault),
        };
        Ok(Outcome { doubt, ..outcome })
    }

    /// The reference's answer, if it agrees with the stored one.
    fn second_answer(&self, input: &str, stored: &StoredAnswer) -> Result<String, Fault> {
        // A brute force would use up all its time again on each such input.
        if input.len() >= self.beyond_the_reference.load(Relaxed) {
            return Err(Fault::Helper("the reference has failed on an input no larger".into()));
        }
        let given = self.problem.answer(input);
        if matches!(given, Err(Fault::Helper(_))) && input.len() > LARGEST_SHOWN_INPUT {
            self.beyond_the_reference.fetch_min(input.len(), Relaxed);
        }
        let given = given?;
        let agrees = match &self.problem.referee.checker {
            _ if has_same_words(&stored.text, &given) => true,
            Some(checker) => checker.refusal(input, &given, &stored.text)?.is_none(),
            None => self.has_unchecked_choices(),
        };
        if !agrees {
            let (reference, file) = (self.reference_name().unwrap_or_default(), &stored.file);
            let reason = format!("{reference} disagrees with {file}, so one of the two is wrong, and there is no verdict");
            return Err(undecided(&reason, &stored.text, &given));
        }
        Ok(given)
    }

    /// `None` unless it is a folder's.
    fn reference_name(&self) -> Option<&str> {
        match &self.problem.reference {
            Some(Reference::Program(helper)) => Some(&helper.name),
            _ => None,
        }
    }

    fn confirm_reference(&self, outcome: Outcome) -> Result<Outcome, Fault> {
        let Some(reference) = self.reference_name() else { return Ok(outcome) };
        let spaced_otherwise =
            self.of_stored_answers.get_or_init(|| self.try_stored_answers()).clone()?;
        let Outcome { expected, run, .. } = &outcome;
        if let Some(file) = spaced_otherwise.filter(|_| has_same_words(expected, &run.output)) {
            let reason = format!(
                "no verdict on spacing, since {reference} and {file} differ in spacing too"
            );
            return Err(undecided(&reason, expected, &run.output));
        } else if !expected.trim().is_empty() {
            return Ok(outcome);
        }
        // An answer may rightly be empty, but hardly every one.
        let prints =
            || self.examples().take(MOST_PROBES).any(|(_, answer)| !answer.trim().is_empty());
        if !self.ever_prints.get_or_init(prints) {
            return Err(Fault::Helper(format!(
                "{reference} printed nothing for any input that it was given"
            )));
        }
        Ok(Outcome { doubt: Some("the reference prints nothing for this input".into()), ..outcome })
    }

    /// Fails if the reference disagrees with one. Gives a file that it spaces otherwise, if any.
    fn try_stored_answers(&self) -> Result<Option<String>, Fault> {
        let (referee, mut spaced_otherwise) = (&self.problem.referee, None);
        for input in self.stored_inputs() {
            let Some(stored) = input.answer else { continue };
            match self.second_answer(&input.text, &stored) {
                Ok(given) if referee.checker.is_none() && has_same_words(&stored.text, &given) => {
                    let differs = !is_same(referee.judge, &stored.text, &given);
                    spaced_otherwise = spaced_otherwise.or(differs.then_some(stored.file));
                }
                // A brute force that serves for small inputs may well fail on a stored one.
                Ok(_) | Err(Fault::Helper(_)) => {}
                Err(fault) => return Err(fault),
            }
        }
        Ok(spaced_otherwise)
    }

    /// All that can be read, whatever CASE says. The others are reported when they are judged.
    fn stored_inputs(&self) -> impl Iterator<Item = Input> + '_ {
        cases::find(self.problem.task).into_iter().flat_map(|case| self.problem.stored(&case, true))
    }

    /// Inputs with their answers, until a program of the folder fails.
    fn examples(&self) -> impl Iterator<Item = (String, String)> + '_ {
        let small = (0..MOST_PROBES).take_while(|_| !self.problem.small.is_empty());
        let small =
            small.map_while(|index| self.problem.input(Place(Source::Small, index), true).ok());
        self.stored_inputs().chain(small).map_while(|Input { text, answer, .. }| {
            let answer =
                answer.map(|stored| stored.text).or_else(|| self.problem.answer(&text).ok())?;
            Some((text, answer))
        })
    }
}

fn undecided(reason: &str, expected: &str, actual: &str) -> Fault {
    Fault::Undecided(format!("{reason}\n{}", difference::first(expected, actual)))
}
