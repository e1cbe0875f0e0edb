//! Takes a program and an input to a verdict, or to the fault that prevents one.

use super::audit::Audit;
use super::input::{Input, Place, Source};
use super::no_verdict;
use super::problem::Problem;
use super::references::{self, Reply};
use crate::build::{Program, Recipe};
use crate::judges::Limits;
use crate::judging::{Outcome, Sanitizer, Verdict, CLEARLY};
use crate::process::Request;
use crate::text::is_blank;
use crate::{Doubt, Fault, Result};
use std::mem;
use std::sync::OnceLock;
use std::time::Duration;

const NO_INPUT: &str = "no verdict: the generator printed nothing";

pub struct Trial<'a> {
    pub problem: &'a Problem<'a>,
    pub program: Program,
    audit: Audit<'a>,
    sanitizer: OnceLock<Option<Sanitizer>>,
}

/// An input, and the verdict on it.
pub struct Judged {
    pub place: Place,
    pub input: String,
    pub outcome: Outcome,
}

/// Why an input has no verdict.
pub struct Unjudged {
    pub fault: Fault,
    /// The input, if the user must work it out.
    pub undecided_input: Option<String>,
}

impl From<Fault> for Unjudged {
    fn from(fault: Fault) -> Unjudged {
        Unjudged { fault, undecided_input: None }
    }
}

impl<'a> Trial<'a> {
    pub fn new(problem: &'a Problem<'a>, program: Program) -> Trial<'a> {
        Trial { problem, program, audit: Audit::new(problem), sanitizer: OnceLock::new() }
    }

    /// How the user's SOLUTION was built. A command and a solver of the workspace have none.
    pub fn recipe(&self) -> Option<&Recipe> {
        if !self.problem.has_guest() {
            return None;
        }
        self.program.built.as_ref().map(|built| &built.recipe)
    }

    /// The solution's second build, under the sanitizers. It is built when it is first needed.
    pub fn sanitizer(&self) -> Option<&Sanitizer> {
        let build = || Sanitizer::build(self.recipe()?, self.program.standard);
        self.sanitizer.get_or_init(build).as_ref()
    }

    /// Lets a slow program run on for long enough to tell a close call.
    pub fn patience(&self) -> Duration {
        CLEARLY * self.program.limits.time
    }

    /// The program is stopped after `patience` instead of at its limit. Passing either is a TLE.
    pub fn judge(&self, input: &Input, patience: Duration) -> Result<Outcome, Fault> {
        let referee = &self.problem.referee;
        let limits = self.program.limits;
        let (expected, rank) = match &input.answer {
            Some(stored) => (Some(stored.text.clone()), None),
            None => match references::ask(&self.problem.references, input)? {
                Reply::Answer(given) => {
                    self.problem.cross_check(input, &given)?;
                    (Some(given.text), Some(given.rank))
                }
                Reply::Failed(_) | Reply::NoReference => (None, None),
            },
        };
        let most_output = referee.room_for(expected.as_deref());
        let request = Request { most_output, ..Request::new(limits, patience) };
        let sent = input.untidy.as_ref().unwrap_or(&input.text);
        let mut run = self.program.run(sent, request, "the solution")?;
        let is_charged = self.problem.charges_for_calls_on(input.source);
        let waived_charge = if is_charged { Duration::ZERO } else { mem::take(&mut run.charge) };
        let mut outcome =
            Outcome::new(run, expected, Limits { time: patience.min(limits.time), ..limits });
        outcome.waived_charge = waived_charge;
        let answerer = rank.and_then(|rank| self.problem.references[rank].program());
        outcome.answerer = answerer.map(|program| program.helper.name.clone());
        outcome.is_by_ones_own = answerer.is_some_and(|program| program.is_own);
        // A source in another encoding prints garbled strings here, but would not if it were pasted.
        if let (Verdict::WrongAnswer, Some(cause)) = (outcome.verdict, self.program.misencoding()) {
            if outcome.run.is_output_garbled && !outcome.expected.is_ascii() {
                let why = format!("no verdict on a garbled output: {cause}");
                return Err(Fault::Undecided(Doubt::Answer, why));
            }
        }
        if let Err(fault) = referee.grade(&input.text, &mut outcome) {
            return Err(self.audit.behind_a_failed_checker(input, rank, &outcome, fault));
        }
        let mut outcome = self.audit.confirm(input, rank, outcome)?;
        // A stored answer is taken to be the judge's own, and so decides a tie too.
        if input.answer.is_none() && referee.may_have_met_a_tie(&outcome) {
            return Err(no_verdict::tie(&outcome));
        }
        if let Some(answerer) = answerer.filter(|_| outcome.is_refused()) {
            outcome.doubts.extend(self.problem.lack_of_confirmation(answerer));
        }
        Ok(outcome)
    }

    /// Reads or generates the input at `place`, and judges the program on it.
    pub(super) fn result(&self, place: Place, patience: Duration) -> Result<Judged, Unjudged> {
        self.result_on(place, self.problem.input(place)?, patience)
    }

    /// The same, for an input that has been made already.
    pub(super) fn result_on(
        &self,
        place: Place,
        input: Input,
        patience: Duration,
    ) -> Result<Judged, Unjudged> {
        use Fault::{Helper, References, Undecided};
        let result = self.admit_and_judge(&input, patience);
        let is_generated = place.0 != Source::Stored;
        let is_empty = is_generated && is_blank(&input.text);
        if !is_empty && counts_as_a_failure(&result) {
            self.problem.validate(place, &input)?;
        }
        let fault = match result {
            Ok(outcome) if outcome.has_failed() && is_empty => Helper(NO_INPUT.into()),
            Ok(outcome) => return Ok(Judged { place, input: input.text, outcome }),
            Err(fault @ (Helper(_) | References(_) | Undecided(..))) if is_empty => {
                fault.reworded(|why| format!("{NO_INPUT}\n{why}"))
            }
            // The message shows a generated input, since the user has no file of it.
            Err(fault @ (Helper(_) | References(_))) if is_generated => {
                fault.reworded(|why| format!("{why}{}", input.shown()))
            }
            // Only the user can work this input out.
            Err(Undecided(doubt, why)) if doubt != Doubt::OtherInput => {
                let fault = Undecided(doubt, why + &input.shown());
                return Err(Unjudged { fault, undecided_input: Some(input.text) });
            }
            Err(fault) => fault,
        };
        Err(fault.into())
    }

    fn admit_and_judge(&self, input: &Input, patience: Duration) -> Result<Outcome, Fault> {
        let unconfirmed = match &input.answer {
            Some(stored) => self.problem.admit(input, stored)?,
            None => None,
        };
        Ok(Outcome { unconfirmed, ..self.judge(input, patience)? })
    }
}

/// Whether its line would be a failed verdict or BAD. A fault of the machine ends the command.
fn counts_as_a_failure(result: &Result<Outcome, Fault>) -> bool {
    match result {
        Ok(outcome) => outcome.has_failed(),
        Err(fault) => !matches!(fault, Fault::Machine(_)),
    }
}
