//! Takes a program and an input to a verdict, or to the fault that prevents one.

use super::audit::Audit;
use super::inputs::{Input, Place, Source};
use super::problem::Problem;
use crate::build::Program;
use crate::judges::Limits;
use crate::judging::{Outcome, Verdict, CLEARLY};
use crate::process::{Budget, Request};
use crate::terminal::Progress;
use crate::{parallel, Fault, Result};
use std::time::Duration;

/// So many small inputs share the cores before their results are handed on.
const BATCH: usize = 100;

pub struct Trial<'a> {
    pub problem: &'a Problem<'a>,
    pub program: &'a Program,
    /// Whether the program is somebody's solution, and not a solver of the workspace.
    pub is_foreign: bool,
    audit: Audit<'a>,
}

/// The input is empty if it could not be had.
pub struct Attempt<Ending = Result<Outcome, Fault>> {
    pub place: Place,
    pub input: String,
    pub outcome: Ending,
}

/// An attempt that ended in a verdict.
pub type Judged = Attempt<Outcome>;

impl<'a> Trial<'a> {
    pub fn new(problem: &'a Problem<'a>, program: &'a Program, is_foreign: bool) -> Trial<'a> {
        Trial { problem, program, is_foreign, audit: Audit::new(problem) }
    }

    /// Lets a slow program run on for long enough to tell a close call.
    pub fn patience(&self) -> Duration {
        CLEARLY * self.program.limits.time
    }

    /// The program is stopped after `patience` instead of at its limit. Passing either is a TLE.
    pub fn judge(&self, input: &Input, patience: Duration) -> Result<Outcome, Fault> {
        let (referee, limits) = (&self.problem.referee, self.program.limits);
        let expected = self.problem.expected(input)?;
        let request =
            Request { most_output: referee.room_for(&expected), ..Request::new(limits, patience) };
        let sent = input.untidy.as_ref().unwrap_or(&input.text);
        let run = self.program.run(sent, &request, "the solution")?;
        let mut outcome =
            Outcome::new(run, expected, Limits { time: patience.min(limits.time), ..limits });
        // Pasted from the editor, its strings would have been whole.
        if let (Verdict::WrongAnswer, Some(cause)) = (outcome.verdict, self.program.misencoding()) {
            if outcome.run.is_output_garbled && !outcome.expected.is_ascii() {
                return Err(Fault::Undecided(format!("no verdict on a garbled output: {cause}")));
            }
        }
        referee.grade(&input.text, &mut outcome)?;
        self.audit.confirm(input, outcome)
    }

    /// Each input of the source in turn, for as long as the caller asks and the `budget` lasts.
    pub fn attempts<'b>(
        &'b self,
        source: Source,
        budget: &'b Budget,
        progress: Option<Progress>,
    ) -> impl Iterator<Item = Attempt> + 'b {
        let (mut next, mut is_hopeless) = (0, false);
        let next_batch = move || {
            let left = self.problem.count(source) - next;
            if left == 0 || budget.is_spent() {
                return None;
            }
            // Only small inputs share the cores, so that the others are timed fairly. But one clear
            // TLE shows that there is no close call to wait for, so the rest just end at the limit.
            let (size, patience) = match source {
                Source::Small => (BATCH, self.patience()),
                _ if is_hopeless => (parallel::threads(), self.program.limits.time),
                _ => (1, self.patience()),
            };
            let batch = parallel::map(size.min(left), |offset| {
                let attempt = self.attempt(Place(source, next + offset), patience);
                if let Some(progress) = &progress {
                    progress.show(next + offset + 1);
                }
                let has_passed = attempt.outcome.as_ref().is_ok_and(Outcome::is_accepted);
                (attempt, has_passed && !budget.is_spent())
            });
            next += batch.len();
            let mut outcomes = batch.iter().flat_map(|attempt| &attempt.outcome);
            is_hopeless |= outcomes.any(Outcome::is_clear_tle);
            Some(batch)
        };
        std::iter::from_fn(next_batch).flatten()
    }

    fn attempt(&self, place: Place, patience: Duration) -> Attempt {
        let input = match self.problem.input(place, self.is_foreign) {
            Ok(input) => input,
            Err(fault) => return Attempt { place, input: String::new(), outcome: Err(fault) },
        };
        let mut outcome = self.judge(&input, patience);
        let has_failed = match &outcome {
            Ok(outcome) => !outcome.is_accepted(),
            Err(fault) => matches!(fault, Fault::Helper(_)),
        };
        if has_failed && place.0 != Source::Stored && input.text.trim().is_empty() {
            let generator = self.problem.name(place).unwrap_or_default();
            outcome = Err(Fault::Helper(format!("the generator {generator} printed nothing")));
        }
        Attempt { place, input: input.text, outcome }
    }
}
