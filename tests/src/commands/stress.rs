//! `stress`: compares a solution with the reference, until it fails.

use super::contestant::Contestant;
use super::failure::Failure;
use super::{counterexample, memory_errors};
use crate::budget::Budget;
use crate::cases::{self, Stray};
use crate::examiners::{self, Examiner, Input};
use crate::run::program::Program;
use crate::run::verdict::Outcome;
use crate::settings::Settings;
use crate::tasks::Task;
use crate::terminal::{excerpt, paint, say, Progress};
use crate::{parallel, Result};
use std::hash::{BuildHasher, RandomState};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

/// Without COUNT, a slow solution gets as many small inputs as fit in this much work.
const SMALL_INPUT_WORK: Duration = Duration::from_secs(40);
/// After a TLE that is close to the limit, a clearer one is looked for, but not for ever.
const MOST_CLOSE_CALLS: usize = 3;

pub fn run(settings: &Settings) -> Result<bool> {
    let seed = settings.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000);
    let mut all_passed = true;
    cases::passed_over(settings.task.as_ref()).iter().for_each(skip);
    for (task, ()) in super::able(settings, Task::can_stress)? {
        let Some(contestant) = Contestant::announce(&task, settings)? else {
            all_passed = false;
            continue;
        };
        cases::find(&task).1.iter().filter(|stray| stray.role.is_some()).for_each(skip);
        say(format!("  SEED={seed}"));
        let examiner = &*examiners::of(&task, settings);
        examiner.prepare_to_generate()?;
        let stress = Stress { examiner, program: &contestant.program, seed };
        if let Some(sanitizer) = &contestant.sanitizer {
            memory_errors::warn(&task, examiner, sanitizer, seed)?;
        }
        let mut failure = stress.small_inputs(settings.count)?;
        examiner.remarks().iter().for_each(|remark| say(format!("  note: {remark}")));
        if failure.as_ref().is_none_or(Failure::is_close_call) {
            failure = worst(failure.into_iter().chain(stress.full_size_inputs()?));
        }
        if let Some(failure) = failure {
            counterexample::report(&task, &contestant, failure, seed)?;
            all_passed = false;
        }
    }
    Ok(all_passed)
}

fn skip(Stray { name, reason, .. }: &Stray) {
    say(format!("  {} {name} {reason}", paint("SKIP", true)));
}

/// The first clear failure, or else the slowest of the close calls.
fn worst(failures: impl IntoIterator<Item = Failure>) -> Option<Failure> {
    let (close, clear): (Vec<_>, Vec<_>) = failures.into_iter().partition(Failure::is_close_call);
    clear.into_iter().next().or(close.into_iter().max_by_key(|it| it.outcome.run.time))
}

struct Stress<'a> {
    examiner: &'a dyn Examiner,
    program: &'a Program,
    seed: u64,
}

impl Stress<'_> {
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
    fn small_inputs(&self, count: Option<usize>) -> Result<Option<Failure>> {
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

    /// One at a time, so that each is timed fairly.
    fn full_size_inputs(&self) -> Result<Vec<Failure>> {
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
