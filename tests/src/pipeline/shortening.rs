//! The search for a shorter failure, where the input's format is unknown and so cannot be shrunk.

use super::input::{Input, Place, Source};
use super::trial::{Judged, Trial, Unjudged};
use crate::judging::Verdict;
use crate::process::{budget, Budget};
use crate::terminal::LARGEST_SHOWN_INPUT;
use crate::{parallel, Doubt, Fault, Result};
use std::collections::HashSet;
use std::time::Duration;

/// Inputs are made so many at a time, and then tried from the shortest up.
const BATCH: usize = 50;
const MOST_BATCHES: usize = 20;
/// The search ends after so many batches in a row without a gain. One that had nothing new and
/// shorter to try counts twice.
const PATIENCE: usize = 4;
const WORK: Duration = Duration::from_secs(20);

/// An input on which two references disagree.
pub struct Dispute {
    pub place: Place,
    pub input: String,
    pub fault: Fault,
}

/// Whether the search may overturn this verdict. A WA by one's own reference may stand only because
/// the input is too long for another, which would contradict that reference on a shorter one.
pub fn may_overturn(trial: &Trial, Judged { outcome, .. }: &Judged) -> bool {
    let has_others = trial.problem.references.len() > 1;
    outcome.verdict == Verdict::WrongAnswer && outcome.is_by_ones_own && has_others
}

/// Makes more small inputs, and keeps the shortest that earns the same verdict. Gives the dispute
/// that has overturned that verdict, if one has.
pub fn shorten(trial: &Trial, best: &mut Judged) -> Result<Option<Dispute>, Fault> {
    let is_open = may_overturn(trial, best);
    let start = match best.place {
        _ if best.outcome.is_close_call() || trial.problem.small.is_empty() => return Ok(None),
        // No small input is charged, so none can fail in that way.
        _ if best.outcome.is_slow_only_by_the_charge() => return Ok(None),
        Place(Source::Small, index) => index + 1,
        Place(Source::Stored, _) if best.input.len() > LARGEST_SHOWN_INPUT => 0,
        // A small stored case is short enough, and before a full-size input the small ones passed.
        _ => return Ok(None),
    };
    let budget = Budget::new(WORK);
    let mut tried = HashSet::new();
    let mut fruitless = 0;
    for first in (start..).step_by(BATCH).take(MOST_BATCHES) {
        let mut batch = make_batch(trial, first, &budget)?;
        batch.retain(|(_, Input { text, .. })| {
            text.len() < best.input.len() && !text.trim().is_empty() && tried.insert(text.clone())
        });
        batch.sort_by_key(|(_, input)| input.text.len());
        fruitless += if batch.is_empty() { 2 } else { 1 };
        for (place, input) in batch {
            if budget.is_spent() {
                break;
            }
            let judged = match trial.result_on(place, input, trial.patience()) {
                Ok(judged) => judged,
                Err(Unjudged { fault: fault @ Fault::Machine(_), .. }) => return Err(fault),
                Err(Unjudged { fault, undecided_input: Some(input) })
                    if is_open && is_a_dispute(&fault) =>
                {
                    return Ok(Some(Dispute { place, input, fault }));
                }
                // An input without a verdict is no counterexample, but the next may be.
                Err(_) => continue,
            };
            if judged.outcome.verdict == best.outcome.verdict && !judged.outcome.is_close_call() {
                *best = judged;
                fruitless = 0;
                break;
            }
        }
        if fruitless >= PATIENCE || budget.is_spent() {
            break;
        }
    }
    Ok(None)
}

fn is_a_dispute(fault: &Fault) -> bool {
    matches!(fault, Fault::Undecided(Doubt::Dispute, _))
}

fn make_batch(trial: &Trial, first: usize, budget: &Budget) -> Result<Vec<(Place, Input)>, Fault> {
    let make = |offset: usize| {
        let place = Place(Source::Small, first + offset);
        let input = trial.problem.input(place)?;
        budget::count_input(&input.text);
        Ok((place, input))
    };
    let made = parallel::map_until(BATCH, make, |made| made.is_err() || budget.is_spent());
    made.into_iter().collect()
}
