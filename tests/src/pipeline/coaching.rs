//! What only a built-in problem allows after a failure: naming the mistake and shrinking the input.

use super::input::{Input, Source};
use super::trial::{Judged, Trial};
use crate::judging::comparison::has_same_words;
use crate::judging::{Outcome, Verdict};
use crate::problems::shrink::shrink;
use crate::problems::{BuiltIn, Mistake, Reply};
use crate::process::Budget;
use crate::Result;
use std::sync::mpsc;
use std::time::Duration;

const SHRINKING_WORK: Duration = Duration::from_secs(10);
/// While a small input is shrunk, a program that runs for this part of its limit counts as hanging.
const HANGING_PART: u32 = 16;
const DIAGNOSIS_WORK: Duration = Duration::from_secs(20);

/// Shrinks the failure's input, or else a `smaller` one that fails too.
pub fn make_small(
    built_in: &BuiltIn,
    trial: &Trial,
    failure: &mut Judged,
    smaller: Option<String>,
) -> Result<()> {
    if !is_worth_shrinking(trial, failure, smaller.is_some()) {
        return Ok(());
    }
    let verdict = failure.outcome.verdict;
    let was_light = trial.problem.is_light(&failure.input);
    let mut work = SHRINKING_WORK;
    let mut patience = trial.program.limits.time;
    if verdict == Verdict::TimeLimit {
        work /= 2;
        patience /= HANGING_PART;
    }
    let start = smaller.unwrap_or(failure.input.clone());
    let shrunk = shrink(built_in, start.clone(), &Budget::new(work), |input| {
        Ok(trial.judge(&Input::generated(input.into()), patience)?.verdict == verdict)
    })?;
    // A try may have been cut short, so the result must earn its verdict in a whole run.
    for input in [shrunk, start] {
        if input == failure.input {
            break;
        }
        let outcome = trial.judge(&Input::generated(input.clone()), trial.patience())?;
        let is_lighter = trial.problem.is_light(&input) && !was_light;
        if outcome.verdict == verdict && (is_lighter || !outcome.is_close_call()) {
            failure.input = input;
            failure.outcome = outcome;
            break;
        }
    }
    Ok(())
}

fn is_worth_shrinking(trial: &Trial, failure: &Judged, has_a_smaller_one: bool) -> bool {
    let outcome = &failure.outcome;
    if outcome.verdict != Verdict::TimeLimit {
        return true;
    }
    // Each try would wait for the guard.
    if outcome.was_asleep {
        return false;
    }
    // The input is small already, and any try could fall on either side of the limit.
    if outcome.is_close_call() && trial.problem.is_light(&failure.input) {
        return false;
    }
    // Shrinking a heavy input would only bring it to the edge of the limit.
    let is_heavy = failure.place.0 == Source::FullSize || outcome.is_close_call();
    has_a_smaller_one || !is_heavy
}

/// The known mistake that the program behaves like. Also gives the smallest input, if any, on
/// which it failed in the same way meanwhile.
pub fn name_mistake(
    built_in: &BuiltIn,
    trial: &Trial,
    Judged { input: first, outcome: failed, .. }: &Judged,
) -> (Option<&'static Mistake>, Option<String>) {
    let is_only_spacing =
        failed.is_refused() && has_same_words(&failed.expected, &failed.run.output);
    if is_only_spacing || failed.was_asleep || failed.verdict == Verdict::RuntimeError {
        return (None, None);
    }
    // The evidence is measured time, and by that this run did not fail.
    if failed.is_slow_only_by_the_charge() {
        return (None, None);
    }
    let reply = |Outcome { run, .. }: &Outcome| {
        let output = if run.crash.is_none() { run.output.as_str() } else { "" };
        let words: Vec<&str> = output.split_ascii_whitespace().collect();
        let answer = (!run.was_stopped).then(|| words.join(" "));
        Reply { answer, time: run.time, has_logged: !run.errors.is_empty() }
    };
    let budget = Budget::new(DIAGNOSIS_WORK);
    let (failing, failures) = mpsc::channel();
    let ask = |input: &str, patience: Duration| {
        if budget.is_spent() {
            return None;
        }
        let outcome = trial.judge(&Input::generated(input.into()), patience).ok()?;
        // On a heavy input, being stopped early shows nothing.
        let fails_alike = outcome.verdict == failed.verdict
            && (!failed.is_slow() || trial.problem.is_light(input));
        if fails_alike && input.len() < first.len() && built_in.verify(input).is_ok() {
            failing.send(input.to_string()).ok()?;
        }
        Some(reply(&outcome))
    };
    // A right answer that came too late is no answer.
    let mut given = reply(failed);
    given.answer.take_if(|answer| answer == failed.expected.trim_end());
    let mistake = (built_in.diagnose)(first, &given, &ask);
    (mistake, failures.try_iter().min_by_key(|input| (input.len(), input.clone())))
}
