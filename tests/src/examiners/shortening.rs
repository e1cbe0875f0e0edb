//! The search for a shorter failure, where the input's format is unknown and so cannot be shrunk.

use super::input::{Failure, Input, Stage};
use super::trial::Trial;
use crate::process::budget::Budget;
use crate::terminal::{note, say, LARGEST_SHOWN_INPUT};
use crate::{parallel, Result};
use std::collections::HashSet;
use std::time::Duration;

/// Inputs are made so many at a time, and then tried from the shortest up.
const BATCH: usize = 50;
const MOST_BATCHES: usize = 20;
/// The search ends after so many batches in a row without a gain. One that had nothing new and
/// shorter to try counts twice.
const PATIENCE: usize = 4;
const WORK: Duration = Duration::from_secs(20);

/// Makes more small inputs, and keeps the shortest that earns the same verdict.
pub fn shorten(trial: &Trial, failure: &mut Failure) {
    let start = match failure.stage {
        _ if failure.is_close_call() || trial.examiner.counts().0 == 0 => return,
        Stage::Small(index) => index + 1,
        Stage::Stored if failure.input.text.len() > LARGEST_SHOWN_INPUT => 0,
        // After a full-size input, the small ones have passed already.
        Stage::Stored | Stage::FullSize => return,
    };
    let (first, size) = (failure.stage, failure.input.text.len());
    // With a counterexample in hand, an error only ends the search for a better one.
    search(trial, start, failure).unwrap_or_else(note);
    if failure.stage != first {
        say(format!(
            "  note: that input has {size} bytes; a shorter one that fails is {}",
            failure.origin
        ));
    }
}

fn search(trial: &Trial, start: usize, best: &mut Failure) -> Result<()> {
    let (budget, mut tried, mut fruitless) = (Budget::new(WORK), HashSet::new(), 0);
    for batch in (start..).step_by(BATCH).take(MOST_BATCHES) {
        let mut inputs = make_batch(trial, batch, &budget)?;
        inputs.retain(|(_, Input { text, .. })| {
            text.len() < best.input.text.len()
                && !text.trim().is_empty()
                && tried.insert(text.clone())
        });
        inputs.sort_by_key(|(_, input)| input.text.len());
        fruitless += if inputs.is_empty() { 2 } else { 1 };
        for (index, input) in inputs.into_iter().take_while(|_| !budget.is_spent()) {
            let is_alike =
                |it: &Failure| it.outcome.verdict == best.outcome.verdict && !it.is_close_call();
            if let Some(shorter) = trial.failure_on_small(index, input, &budget)?.filter(is_alike) {
                (*best, fruitless) = (shorter, 0);
                break;
            }
        }
        if fruitless >= PATIENCE || budget.is_spent() {
            break;
        }
    }
    Ok(())
}

/// Each input with its index.
fn make_batch(trial: &Trial, start: usize, budget: &Budget) -> Result<Vec<(usize, Input)>> {
    let made = parallel::map(BATCH, |at| {
        let input = trial.examiner.small_input(trial.seed, start + at, budget);
        input.iter().for_each(|input| budget.pay_for_input(&input.text));
        let goes_on = input.is_ok() && !budget.is_spent();
        (input.map(|input| (start + at, input)), goes_on)
    });
    made.into_iter().collect()
}
