//! Looks for an input on which a solution fails, with one line for each source that it passes.

use super::variety::Variety;
use crate::commands::printer::{Printer, ACCEPTED};
use crate::commands::{explanation, printer};
use crate::pipeline::{Attempt, Judged, Place, Problem, Source, Trial};
use crate::process::Budget;
use crate::terminal::{excerpt, Progress};
use crate::{Fault, Result};
use std::time::Duration;

/// Without COUNT, a slow solution gets as many small inputs as fit in this much work.
const SMALL_INPUT_WORK: Duration = Duration::from_secs(40);
/// After a TLE that is close to the limit, a clearer one is looked for, but not for ever.
const MOST_CLOSE_CALLS: usize = 3;

#[derive(Default)]
pub struct Search {
    /// The first clear failure, or else the slowest of the close calls.
    pub failure: Option<Judged>,
    /// The bytes of the largest input that passed.
    pub largest: usize,
    pub variety: Variety,
    is_over: bool,
}

impl Search {
    /// With `is_counted`, every small input is tried however long that takes.
    pub fn run(trial: &Trial, is_counted: bool, printer: &mut Printer) -> Result<Search> {
        use Source::{FullSize, Small, Stored};
        // A coach makes more of a generated failure. Without one, a stored case is the best to read.
        let has_coach = trial.problem.coach.is_some();
        let sources = if has_coach { [Small, FullSize, Stored] } else { [Stored, Small, FullSize] };
        let mut search = Search::default();
        for source in sources {
            if search.is_over || trial.problem.count(source) == 0 {
                continue;
            } else if source == Small {
                trial.problem.build_helpers();
            }
            let budget = if source == Small && !is_counted {
                Budget::new(SMALL_INPUT_WORK)
            } else {
                Budget::UNLIMITED
            };
            search.try_source(trial, source, &budget, printer)?;
            // A close call on an input that is next to no work says more than a large one could.
            search.is_over |= search.failure.as_ref().is_some_and(|failure| {
                !failure.outcome.is_close_call() || trial.problem.is_light(&failure.input)
            });
        }
        Ok(search)
    }

    fn try_source(
        &mut self,
        trial: &Trial,
        source: Source,
        budget: &Budget,
        printer: &mut Printer,
    ) -> Result<()> {
        let (problem, total) = (trial.problem, trial.problem.count(source));
        let label = match source {
            Source::Stored => "stored cases",
            Source::Small => "small inputs",
            Source::FullSize => "full-size inputs",
        };
        let progress = (source != Source::Stored).then(|| Progress { label, total });
        let (mut passed, mut failed, mut slowest, mut spoiled) = (0, 0, None, None);
        for Attempt { place, input, outcome } in trial.attempts(source, budget, progress) {
            self.variety.record(problem, place, &input);
            match outcome {
                Ok(outcome) if outcome.is_accepted() => {
                    (passed, self.largest) = (passed + 1, self.largest.max(input.len()));
                    keep_slower(&mut slowest, Judged { place, input, outcome });
                }
                Ok(outcome) if outcome.is_close_call() => {
                    keep_slower(&mut self.failure, Judged { place, input, outcome });
                    failed += 1;
                }
                Ok(outcome) => {
                    self.failure = Some(Judged { place, input, outcome });
                    return Ok(());
                }
                // One bad case spoils no other, but what leaves it undecided leaves generated ones so too.
                Err(fault) if source == Source::Stored => {
                    self.is_over |= matches!(fault, Fault::Undecided(_));
                    printer.fault(&problem.cases[place.1].name, fault)?;
                }
                Err(fault) => spoiled = Some((place, input, fault)),
            }
            if failed == MOST_CLOSE_CALLS || spoiled.is_some() {
                break;
            }
        }
        if let Some((place, input, fault)) = spoiled {
            self.is_over = true;
            printer.fault(&format!("{}:", title(problem, place)), fault)?;
            if !input.is_empty() {
                printer::details(&format!("input:\n{}", excerpt(&input, 2, 10)));
            }
        } else if let Some(Judged { place, outcome, .. }) = slowest.filter(|_| failed == 0) {
            let mut summary = format!("{passed} {label}");
            if source == Source::Small && passed < total {
                summary += &format!(" (out of time; COUNT={total} runs them all)");
            }
            if source == Source::FullSize || outcome.has_barely_passed() {
                let name = problem.name(place).unwrap_or_else(|| title(problem, place));
                summary += &format!("; the slowest was {name}: {}", printer::cost(&outcome));
            }
            printer.line(ACCEPTED, &summary, "");
            printer::details(&explanation::ending(&outcome));
        }
        Ok(())
    }
}

fn keep_slower(kept: &mut Option<Judged>, new: Judged) {
    if kept.as_ref().is_none_or(|old| new.outcome.run.time > old.outcome.run.time) {
        *kept = Some(new);
    }
}

/// Which input it is, in words.
pub fn title(problem: &Problem, place @ Place(source, index): Place) -> String {
    let small = format!("small input {0} (COUNT={0} reaches it)", index + 1);
    match (source, problem.name(place)) {
        (_, None) => small,
        (Source::Small, Some(name)) => format!("{small}, from {name}"),
        (Source::Stored, Some(name)) => format!("stored case {name}"),
        (Source::FullSize, Some(name)) => format!("full-size input {name}"),
    }
}
