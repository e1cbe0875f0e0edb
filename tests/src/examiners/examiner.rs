//! What `check` and `stress` ask of a problem.

use super::input::{Failure, Input};
use crate::build::program::Program;
use crate::catalog::cases::Case;
use crate::judges::{Judge, Limits};
use crate::judging::comparison::is_alike;
use crate::judging::referee::Referee;
use crate::judging::verdict::{Outcome, Verdict};
use crate::problems::diagnosis::Mistake;
use crate::process::budget::Budget;
use crate::Result;
use std::time::Duration;

/// Why a stored case gives no verdict.
pub enum NoVerdict {
    Bad(String),
    Skipped(String),
}

impl From<String> for NoVerdict {
    fn from(reason: String) -> NoVerdict {
        NoVerdict::Bad(reason)
    }
}

/// The text to send for a stored case, and its right answer.
pub type Stored = std::result::Result<(String, String), NoVerdict>;

pub type Judged = std::result::Result<(String, Outcome), NoVerdict>;

/// Programs that are run for an input or an answer are paid for from the `budget`.
pub trait Examiner: Sync {
    /// Without a judge, what a file must meet to pass on every one.
    fn limits(&self, judge: Option<Judge>) -> Result<Limits>;

    /// Whether the time, and the memory, are only the usual ones.
    fn assumed_limits(&self) -> [bool; 2];

    fn referee(&self) -> &Referee<'_>;

    /// Other people's solutions get the input tidy. Ours promise to cope with it as it is.
    fn stored(&self, case: &Case, is_foreign: bool) -> Stored;

    /// The input of a stored case, and how the program does on it. The outer error is the machine's.
    fn judge_stored(
        &self,
        case: &Case,
        program: &Program,
        is_foreign: bool,
        patience: Duration,
    ) -> Result<Judged> {
        let (input, expected) = match self.stored(case, is_foreign) {
            Ok(texts) => texts,
            Err(no_verdict) => return Ok(Err(no_verdict)),
        };
        let outcome = self.referee().run(program, &input, &expected, patience);
        let outcome = outcome.map_err(|reason| format!("{reason}\non {}", case.name))?;
        Ok(self.grade(&input, outcome).map(|outcome| (input, outcome)).map_err(NoVerdict::Bad))
    }

    /// Whether the project's own tests stress the workspace's solver.
    fn is_solver_tested(&self) -> bool;

    /// Fails unless there are inputs to generate, and answers for them.
    fn can_stress(&self) -> Result<()> {
        Ok(())
    }

    /// Makes sure that the problem's own programs can be trusted, before any verdict rests on
    /// them. Gives the stored cases that a stress run starts with.
    fn prepare_to_stress(&self) -> Result<Vec<Case>> {
        Ok(Vec::new())
    }

    /// Fails if the reference disputes the stored answer on which a solution has failed.
    fn confirm_stored_answer(&self, _input: &Input) -> Result<()> {
        Ok(())
    }

    /// Fails if the reference seems never to print anything.
    fn confirm_empty_answer(&self) -> Result<()> {
        Ok(())
    }

    /// How many small inputs a stress run tries by default, and how many full-size ones.
    fn counts(&self) -> (usize, usize);

    fn small_input(&self, seed: u64, index: usize, budget: &Budget) -> Result<Input>;

    fn full_size_input(&self, seed: u64, index: usize) -> Result<Input>;

    fn reference_answer(&self, input: &str, budget: &Budget) -> Result<String>;

    /// As the referee does, but a stored answer may be spaced carelessly. So where the reference
    /// agrees with it token by token, the spacing of either is right.
    fn grade(&self, input: &str, outcome: Outcome) -> Result<Outcome> {
        let outcome = self.referee().grade(input, outcome)?;
        let is_refused = outcome.has_answered() && !outcome.is_accepted();
        if is_refused && outcome.expected.trim().is_empty() {
            self.confirm_empty_answer()?;
            return Ok(outcome.doubted("the reference prints nothing for this input"));
        } else if !is_refused || !is_alike(&outcome.expected, &outcome.run.output) {
            return Ok(outcome);
        }
        match self.reference_answer(input, &Budget::unlimited()) {
            Ok(right) if is_alike(&right, &outcome.expected) => {
                self.referee().grade(input, outcome.against(right))
            }
            _ => Ok(outcome.doubted(
                "the answer file may be at fault: no reference has confirmed its spacing",
            )),
        }
    }

    /// What should be known of the inputs that were generated so far.
    fn remarks(&self) -> Vec<String> {
        Vec::new()
    }

    /// What no input of this problem has tested, and how to mend that.
    fn gap(&self) -> Option<String> {
        None
    }

    /// How sure it is that a generated input keeps to the statement.
    fn legality(&self) -> &'static str;

    /// The usual cause of a TLE on an input that is known to be next to no work, in any language.
    fn why_slow_though_light(&self, _input: &str) -> Option<&'static str> {
        None
    }

    /// A picture of why the answer is what it is.
    fn draw(&self, _input: &str) -> Option<String> {
        None
    }

    /// Makes the failure small, and gives the known mistake that the program behaves like.
    fn investigate(
        &self,
        program: &Program,
        seed: u64,
        failure: &mut Failure,
    ) -> Result<Option<&'static Mistake>>;

    /// What to paste after check has failed on `case`. `again` words a command with the same settings.
    fn next_steps(
        &self,
        case: &str,
        verdict: Verdict,
        again: &dyn Fn(&str) -> String,
    ) -> Option<String>;
}
