//! Looks for an input on which a solution fails.

use crate::catalog::cases::Case;
use crate::examiners::examiner::NoVerdict;
use crate::examiners::input::{Failure, Input, Stage};
use crate::examiners::trial::Trial;
use crate::judging::referee::patience_with;
use crate::process::budget::Budget;
use crate::terminal::{excerpt, paint, say, Progress};
use crate::{parallel, Result};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

/// Without COUNT, a slow solution gets as many small inputs as fit in this much work.
const SMALL_INPUT_WORK: Duration = Duration::from_secs(40);
/// After a TLE that is close to the limit, a clearer one is looked for, but not for ever.
const MOST_CLOSE_CALLS: usize = 3;

/// The first clear failure, or else the slowest of the close calls.
pub fn worst(failures: impl IntoIterator<Item = Failure>) -> Option<Failure> {
    let (close, clear): (Vec<_>, Vec<_>) = failures.into_iter().partition(Failure::is_close_call);
    clear.into_iter().next().or(close.into_iter().max_by_key(|it| it.outcome.run.time))
}

fn are_enough(failures: &[Failure]) -> bool {
    failures.len() == MOST_CLOSE_CALLS || !failures.iter().all(Failure::is_close_call)
}

/// One at a time, so that each is timed fairly. Also gives whether every case passed.
pub fn stored_cases(
    trial: &Trial,
    cases: &[Case],
    is_foreign: bool,
) -> Result<(Vec<Failure>, bool)> {
    let &Trial { examiner, program, .. } = trial;
    let (mut failures, mut passed) = (Vec::new(), 0);
    for case in cases {
        match examiner.judge_stored(case, program, is_foreign, patience_with(program))? {
            Ok((text, outcome)) if outcome.is_accepted() => {
                trial.largest.fetch_max(text.len(), Relaxed);
                passed += 1;
            }
            Ok((text, outcome)) => {
                let input = Input { text, maker: None, about: "", answer: None };
                let origin = format!("stored case {}", case.name);
                failures.push(Failure { origin, stage: Stage::Stored, input, outcome });
            }
            Err(NoVerdict::Bad(reason) | NoVerdict::Skipped(reason)) => {
                let reason = excerpt(&reason, 7, usize::MAX);
                say(format!("  {}  {} {}", paint("BAD", false), case.name, reason.trim_start()));
            }
        }
        if are_enough(&failures) {
            break;
        }
    }
    if failures.is_empty() && passed > 0 {
        say(format!("  {}   {passed} stored cases", paint("AC", true)));
    }
    Ok((failures, passed == cases.len()))
}

/// Goes on from what the stored cases gave, until there is a clear failure.
pub fn generated_inputs(
    trial: &Trial,
    mut failure: Option<Failure>,
    count: Option<usize>,
) -> Result<Option<Failure>> {
    if failure.as_ref().is_none_or(Failure::is_close_call) {
        failure = worst(failure.into_iter().chain(small_inputs(trial, count)?));
    }
    // A close call on an input that is next to no work says more than a large one could.
    let is_light = |text: &str| trial.examiner.why_slow_though_light(text).is_some();
    if failure.as_ref().is_none_or(|it| it.is_close_call() && !is_light(&it.input.text)) {
        failure = worst(failure.into_iter().chain(full_size_inputs(trial)?));
    }
    Ok(failure)
}

/// Gives the earliest failure, however the threads were scheduled.
fn small_inputs(trial: &Trial, count: Option<usize>) -> Result<Option<Failure>> {
    if trial.examiner.counts().0 == 0 {
        say("  note: there is no generator*, so no small input is tried");
        return Ok(None);
    }
    let (total, budget) =
        (count.unwrap_or(trial.examiner.counts().0), Budget::new(SMALL_INPUT_WORK));
    let (done, close_calls) = (AtomicUsize::new(0), AtomicUsize::new(0));
    let progress = Progress { label: "small inputs", total };
    let failure_at = |index: usize| {
        let input = trial.examiner.small_input(trial.seed, index, &budget)?;
        Ok(trial.failure_on_small(index, input, &budget)?.map(Box::new))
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
fn full_size_inputs(trial: &Trial) -> Result<Vec<Failure>> {
    let count = trial.examiner.counts().1;
    if count == 0 {
        return Ok(Vec::new());
    }
    let progress = Progress { label: "full-size inputs", total: count };
    let (mut slowest, mut failures) = ((Duration::ZERO, String::new()), Vec::new());
    for index in 0..count {
        let input = trial.examiner.full_size_input(trial.seed, index)?;
        let name = input.maker.as_deref().unwrap_or_default();
        let origin = format!("full-size input {name}");
        let outcome = trial.judge(&origin, &input, &Budget::unlimited())?;
        slowest = slowest.max((outcome.run.time, format!("{name}:{}", outcome.cost())));
        if !outcome.is_accepted() {
            failures.push(Failure { origin, stage: Stage::FullSize, input, outcome });
        }
        if are_enough(&failures) {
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
