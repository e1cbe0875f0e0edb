//! The search for a shorter failure, where the input's format is unknown.

use super::input::{Failure, Input, Stage};
use super::trial::Trial;
use crate::process::budget::Budget;
use crate::terminal::{note, say};
use crate::{parallel, Result};
use std::time::Duration;

const FURTHER_INPUTS: usize = 1000;
/// For making those, and again for trying them. Quick programs stay well within it, so that a seed
/// replays the same result.
const SHORTENING_WORK: Duration = Duration::from_secs(12);

/// An unknown format cannot be shrunk. So this makes more inputs, and tries those that are
/// shorter than the `first` failure, from the shortest up.
pub fn shortest_after(trial: &Trial, first: Failure) -> Failure {
    let (Stage::Small(start), false) = (first.stage, first.is_close_call()) else {
        return first;
    };
    let budget = Budget::new(SHORTENING_WORK);
    let made = parallel::map(FURTHER_INPUTS, |at| {
        let input = trial.examiner.small_input(trial.seed, start + 1 + at, &budget);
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
    let mut shorter: Vec<(usize, Input)> = made.into_iter().map_while(noted).flatten().collect();
    shorter.sort_by(|(_, one), (_, other)| {
        (one.text.len(), &one.text).cmp(&(other.text.len(), &other.text))
    });
    shorter.dedup_by(|(_, one), (_, other)| one.text == other.text);

    let budget = Budget::new(SHORTENING_WORK);
    let tries = shorter.into_iter().take_while(|_| !budget.is_spent());
    let results =
        tries.map_while(|(index, input)| noted(trial.failure_on_small(index, input, &budget)));
    let Some(shortest) = results.flatten().find(|failure| !failure.is_close_call()) else {
        return first;
    };
    let (number, size) = (start + 1, first.input.text.len());
    say(format!("  note: small input {number} failed first, with {size} bytes; this is the shortest failure seen in {count} more"));
    shortest
}

/// With a counterexample in hand, an error only ends the search for a better one.
fn noted<T>(result: Result<T>) -> Option<T> {
    result.inspect_err(|reason| note(reason)).ok()
}
