//! What a folder's reference must show on other inputs, before a verdict rests on its answer.

use super::no_verdict::undecided;
use super::problem::Problem;
use super::reference_program::ReferenceProgram;
use super::stored_answers::Spacing;
use crate::judging::comparison::{has_same_words, is_same, trimmed};
use crate::judging::Outcome;
use crate::text::is_blank;
use crate::{Fault, Result};
use std::sync::OnceLock;

pub struct Vetting<'a> {
    problem: &'a Problem<'a>,
    /// For each reference, by its rank.
    findings: Vec<Findings>,
}

/// Each is found at most once.
#[derive(Clone, Default)]
struct Findings {
    on_stored_answers: OnceLock<Result<Spacing, Fault>>,
    ever_prints: OnceLock<bool>,
}

impl<'a> Vetting<'a> {
    pub fn new(problem: &'a Problem<'a>) -> Vetting<'a> {
        Vetting { problem, findings: vec![Findings::default(); problem.references.len()] }
    }

    /// Fails if the outcome cannot rest on the reference of this `rank`.
    pub fn vet(&self, rank: usize, outcome: &mut Outcome) -> Result<(), Fault> {
        let Some(reference) = self.problem.references[rank].program() else { return Ok(()) };
        // A stored answer is put to the first reference that can answer, which this one was not.
        let stands_in = reference.is_own && rank > 0;
        if outcome.is_accepted() && stands_in {
            self.on_stored_answers(rank)?;
        }
        if outcome.is_refused() {
            self.vet_spacing(reference, self.on_stored_answers(rank)?, outcome)?;
            self.vet_silence(reference, rank, outcome)?;
        }
        Ok(())
    }

    /// Fails if the reference contradicts one.
    fn on_stored_answers(&self, rank: usize) -> Result<Spacing, Fault> {
        let find = || self.problem.spacing_of(&self.problem.references[rank]);
        self.findings[rank].on_stored_answers.get_or_init(find).clone()
    }

    /// If the reference spaces a stored answer otherwise, its spacing may not be the judge's.
    fn vet_spacing(
        &self,
        reference: &ReferenceProgram,
        Spacing { spaced_otherwise, padded }: Spacing,
        Outcome { expected, run, .. }: &Outcome,
    ) -> Result<(), Fault> {
        let witness = if is_same(self.problem.referee.judge, expected, &trimmed(&run.output)) {
            padded.or(spaced_otherwise)
        } else if has_same_words(expected, &run.output) {
            spaced_otherwise
        } else {
            None
        };
        let Some(file) = witness else { return Ok(()) };
        let name = &reference.helper.name;
        let reason = format!("{name} and {file} differ in spacing, so either may be right");
        Err(undecided(&reason, expected, &run.output, ""))
    }

    /// An answer may rightly be empty, but hardly every one.
    fn vet_silence(
        &self,
        reference: &ReferenceProgram,
        rank: usize,
        outcome: &mut Outcome,
    ) -> Result<(), Fault> {
        if !is_blank(&outcome.expected) {
            return Ok(());
        }
        let ever_prints = || {
            let mut answers =
                self.problem.probes().filter_map(|input| reference.second_answer(&input).ok()?);
            answers.any(|answer| !is_blank(&answer))
        };
        if !self.findings[rank].ever_prints.get_or_init(ever_prints) {
            let name = &reference.helper.name;
            return Err(Fault::Helper(format!("{name} printed nothing for any input")));
        }
        outcome.doubts.push("the reference prints nothing for this input".into());
        Ok(())
    }
}
