//! Looks for a generated input on which a solution fails.

use crate::build::program::Program;
use crate::examiners::failure::Failure;
use crate::examiners::{Examiner, Input};
use crate::judging::verdict::Outcome;
use crate::process::budget::Budget;
use crate::terminal::{excerpt, note, paint, say, Progress};
use crate::{parallel, Result};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

/// Without COUNT, a slow solution gets as many small inputs as fit in this much work.
const SMALL_INPUT_WORK: Duration = Duration::from_secs(40);
/// After a TLE that is close to the limit, a clearer one is looked for, but not for ever.
const MOST_CLOSE_CALLS: usize = 3;
const FURTHER_INPUTS: usize = 1000;
/// For making those, and again for trying them. Quick programs stay well within it, so that a seed
/// replays the same result.
const SHORTENING_WORK: Duration = Duration::from_secs(12);

/// The first clear failure, or else the slowest of the close calls.
pub fn worst(failures: impl IntoIterator<Item = Failure>) -> Option<Failure> {
    let (close, clear): (Vec<_>, Vec<_>) = failures.into_iter().partition(Failure::is_close_call);
    clear.into_iter().next().or(close.into_iter().max_by_key(|it| it.outcome.run.time))
}

/// With a counterexample in hand, an error only ends the search for a better one.
fn noted<T>(result: Result<T>) -> Option<T> {
    result.inspect_err(|reason| note(reason)).ok()
}

pub struct Search<'a> {
    pub examiner: &'a dyn Examiner,
    pub program: &'a Program,
    pub seed: u64,
}

impl Search<'_> {
    /// An error shows the input, since that may be what another program could not cope with.
    fn judge(&self, origin: &str, input: &Input, budget: &Budget) -> Result<Outcome> {
        let answer = self.examiner.answer(input, budget);
        let outcome = answer.and_then(|answer| self.program.judge_patiently(&input.text, &answer));
        let outcome = outcome
            .map_err(|reason| format!("{reason}\non {origin}:\n{}", excerpt(&input.text, 2, 10)))?;
        outcome.checking.iter().chain([&outcome.run]).for_each(|run| budget.pay_for_run(run));
        Ok(outcome)
    }

    fn failure_on_small(
        &self,
        index: usize,
        input: Input,
        budget: &Budget,
    ) -> Result<Option<Failure>> {
        let maker = input.maker.as_ref().map_or(String::new(), |maker| format!(", from {maker}"));
        let origin = format!("small input {0} (COUNT={0} reaches it){maker}", index + 1);
        let outcome = self.judge(&origin, &input, budget)?;
        Ok((!outcome.is_accepted()).then_some(Failure {
            origin,
            small_index: Some(index),
            input,
            outcome,
        }))
    }

    /// Gives the earliest failure, however the threads were scheduled.
    pub fn small_inputs(&self, count: Option<usize>) -> Result<Option<Failure>> {
        if self.examiner.counts().0 == 0 {
            say("  note: there is no generator*, so no small input is tried");
            return Ok(None);
        }
        let (total, budget) =
            (count.unwrap_or(self.examiner.counts().0), Budget::new(SMALL_INPUT_WORK));
        let (done, close_calls) = (AtomicUsize::new(0), AtomicUsize::new(0));
        let progress = Progress { label: "small inputs", total };
        let failure_at = |index: usize| {
            let input = self.examiner.small_input(self.seed, index, &budget)?;
            Ok(self.failure_on_small(index, input, &budget)?.map(Box::new))
        };
        let results = parallel::map(total, |index| {
            let result: Result<Option<Box<Failure>>> = failure_at(index);
            progress.show(done.fetch_add(1, Relaxed) + 1);
            let goes_on = match &result {
                Ok(None) => true,
                Ok(Some(it)) => {
                    it.is_close_call() && close_calls.fetch_add(1, Relaxed) + 1 < MOST_CLOSE_CALLS
                }
                Err(_) => false,
            };
            (result, goes_on && (count.is_some() || !budget.is_spent()))
        });
        drop(progress);
        let (done, mut failures) = (results.len(), Vec::new());
        for result in results {
            // What other threads met beyond a clear failure depends on their timing.
            if failures.iter().all(Failure::is_close_call) {
                failures.extend(result?.map(|failure| *failure));
            }
        }
        let failure = worst(failures);
        if failure.is_none() {
            let note = format!(" (out of time; COUNT={total} runs them all)");
            say(format!(
                "  {}   {done} small inputs{}",
                paint("AC", true),
                if done < total { &note } else { "" }
            ));
        }
        Ok(failure)
    }

    /// An unknown format cannot be shrunk. So this makes more inputs, and tries those that are
    /// shorter than the `first` failure, from the shortest up.
    pub fn shortest_after(&self, first: Failure) -> Failure {
        let Some(start) = first.small_index.filter(|_| !first.is_close_call()) else {
            return first;
        };
        let budget = Budget::new(SHORTENING_WORK);
        let made = parallel::map(FURTHER_INPUTS, |at| {
            let input = self.examiner.small_input(self.seed, start + 1 + at, &budget);
            input.iter().for_each(|input| budget.pay_for_input(&input.text));
            let goes_on = input.is_ok() && !budget.is_spent();
            (
                input.map(|input| {
                    (input.text.len() < first.input.text.len()).then_some((start + 1 + at, input))
                }),
                goes_on,
            )
        });
        let count = made.len();
        let mut shorter: Vec<(usize, Input)> =
            made.into_iter().map_while(noted).flatten().collect();
        shorter.sort_by(|(_, one), (_, other)| {
            (one.text.len(), &one.text).cmp(&(other.text.len(), &other.text))
        });
        shorter.dedup_by(|(_, one), (_, other)| one.text == other.text);

        let budget = Budget::new(SHORTENING_WORK);
        let tries = shorter.into_iter().take_while(|_| !budget.is_spent());
        let results =
            tries.map_while(|(index, input)| noted(self.failure_on_small(index, input, &budget)));
        let Some(shortest) = results.flatten().find(|failure| !failure.is_close_call()) else {
            return first;
        };
        let (number, size) = (start + 1, first.input.text.len());
        say(format!("  note: small input {number} failed first, with {size} bytes; this is the shortest failure seen in {count} more"));
        shortest
    }

    /// One at a time, so that each is timed fairly.
    pub fn full_size_inputs(&self) -> Result<Vec<Failure>> {
        let count = self.examiner.counts().1;
        if count == 0 {
            say("  note: there is no singlegen*, so no full-size input is tried");
            return Ok(Vec::new());
        }
        let progress = Progress { label: "full-size inputs", total: count };
        let (mut slowest, mut failures) = ((Duration::ZERO, String::new()), Vec::new());
        for index in 0..count {
            let input = self.examiner.full_size_input(self.seed, index)?;
            let name = input.maker.as_deref().unwrap_or_default();
            let origin = format!("full-size input {name}");
            let outcome = self.judge(&origin, &input, &Budget::unlimited())?;
            slowest = slowest.max((outcome.run.time, format!("{name}:{}", outcome.cost())));
            if !outcome.is_accepted() {
                failures.push(Failure { origin, small_index: None, input, outcome });
            }
            if failures.len() == MOST_CLOSE_CALLS || !failures.iter().all(Failure::is_close_call) {
                break;
            }
            progress.show(index + 1);
        }
        drop(progress);
        if failures.is_empty() {
            let passed = paint("AC", true);
            say(format!("  {passed}   {count} full-size inputs; the slowest was {}", slowest.1));
        }
        Ok(failures)
    }
}
