//! What only a built-in problem allows after a failure: naming the mistake, and shrinking the input.

use super::input::{Failure, Input, Stage};
use crate::build::program::Program;
use crate::judging::comparison::has_same_tokens;
use crate::judging::referee::{patience_with, Referee};
use crate::judging::verdict::{Outcome, Verdict};
use crate::problems::diagnosis::{Mistake, Reply};
use crate::problems::shrink::shrink;
use crate::problems::Problem;
use crate::process::budget::Budget;
use crate::Result;
use std::sync::mpsc;
use std::time::Duration;

const SHRINKING_WORK: Duration = Duration::from_secs(10);
/// While a small input is shrunk, a program that runs for this part of its limit counts as hanging.
const HANGING_PART: u32 = 16;
const DIAGNOSIS_WORK: Duration = Duration::from_secs(20);

/// Makes the failure small, and gives the known mistake that the program behaves like.
pub fn shrink_and_diagnose(
    problem: &dyn Problem,
    referee: &Referee,
    program: &Program,
    failure: &mut Failure,
) -> Result<Option<&'static Mistake>> {
    let (mistake, smaller) = name_mistake(problem, referee, program, failure);
    make_small(problem, referee, program, failure, smaller)?;
    Ok(mistake)
}

/// Shrinks the failure's input, or else a `smaller` one that fails too.
fn make_small(
    problem: &dyn Problem,
    referee: &Referee,
    program: &Program,
    failure: &mut Failure,
    smaller: Option<String>,
) -> Result<()> {
    let (verdict, limit) = (failure.outcome.verdict, program.limits.time);
    let (work, patience) = match verdict {
        Verdict::TimeLimit if failure.outcome.was_asleep => return Ok(()),
        Verdict::TimeLimit if failure.is_close_call() && problem.is_light(&failure.input.text) => {
            return Ok(())
        }
        // Shrinking a large input would only bring it to the edge of the limit.
        Verdict::TimeLimit
            if (failure.stage == Stage::FullSize || failure.is_close_call())
                && smaller.is_none() =>
        {
            return Ok(())
        }
        Verdict::TimeLimit => (SHRINKING_WORK / 2, limit / HANGING_PART),
        _ => (SHRINKING_WORK, limit),
    };
    let (start, budget) = (smaller.unwrap_or(failure.input.text.clone()), Budget::new(work));
    let input = shrink(problem, start.clone(), &budget, |input| {
        let attempt = referee.judge(program, input, &problem.answer(input), patience)?;
        budget.pay_for_run(&attempt.run);
        Ok(attempt.verdict == verdict)
    })?;
    // A try may have been cut short, so the result must earn its verdict in a whole run.
    for input in [input, start] {
        if input == failure.input.text {
            break;
        }
        let outcome =
            referee.judge(program, &input, &problem.answer(&input), patience_with(program))?;
        let is_lighter = problem.is_light(&input) && !problem.is_light(&failure.input.text);
        if outcome.verdict == verdict && (is_lighter || !outcome.is_close_call()) {
            (failure.input.text, failure.input.about) = (input, problem.why_small_input_is_slow());
            failure.outcome = outcome;
            break;
        }
    }
    Ok(())
}

/// Also gives the smallest input, if any, on which the program failed in the same way meanwhile.
fn name_mistake(
    problem: &dyn Problem,
    referee: &Referee,
    program: &Program,
    failure: &Failure,
) -> (Option<&'static Mistake>, Option<String>) {
    let Failure { input: Input { text: first, .. }, outcome: failed, .. } = failure;
    let is_only_spacing =
        failed.has_answered() && has_same_tokens(&failed.expected, &failed.run.output);
    if is_only_spacing || failed.was_asleep || failed.verdict == Verdict::RuntimeError {
        return (None, None);
    }
    let reply = |Outcome { run, .. }: &Outcome| {
        let words = run.output.split_ascii_whitespace().filter(|_| run.crash.is_none());
        let answer = (!run.was_stopped).then(|| words.collect::<Vec<_>>().join(" "));
        Reply { answer, time: run.time, has_logged: !run.errors.is_empty() }
    };
    let (budget, (failing, failures)) = (Budget::new(DIAGNOSIS_WORK), mpsc::channel());
    let ask = |input: &str, patience: Duration| {
        if budget.is_spent() {
            return None;
        }
        let outcome = referee.judge(program, input, &problem.answer(input), patience).ok()?;
        budget.pay_for_run(&outcome.run);
        // On a heavy input, being stopped early shows nothing.
        let is_alike =
            outcome.verdict == failed.verdict && (!failed.is_slow() || problem.is_light(input));
        if is_alike && input.len() < first.len() && problem.verify(input).is_ok() {
            failing.send(input.to_string()).ok()?;
        }
        Some(reply(&outcome))
    };
    // A right answer that came too late is no answer.
    let mut given = reply(failed);
    given.answer.take_if(|answer| *answer == failed.expected);
    let mistake = problem.diagnose(first, &given, &ask);
    (mistake, failures.try_iter().min_by_key(|input| (input.len(), input.clone())))
}
