//! Hands a source's inputs to a trial, as many at a time as may share the cores.

use super::input::{Place, Source};
use super::trial::{Judged, Trial, Unjudged};
use crate::process::Budget;
use crate::terminal::Progress;
use crate::{parallel, Result};
use std::time::Duration;

/// So many small inputs share the cores before their results are handed on.
const SMALL_BATCH: usize = 100;
/// Without COUNT, a slow solution gets as many small inputs as fit in this much work.
const SMALL_INPUT_WORK: Duration = Duration::from_secs(40);

/// An input's place, and its verdict or the fault that prevents one.
type Attempt = (Place, Result<Judged, Unjudged>);

/// The result of each input of the source in turn, for as long as the caller asks.
pub fn results<'a>(trial: &'a Trial<'a>, source: Source) -> impl Iterator<Item = Attempt> + 'a {
    let mut batches = Batches::new(trial, source);
    std::iter::from_fn(move || batches.next_batch()).flatten()
}

struct Batches<'a> {
    trial: &'a Trial<'a>,
    source: Source,
    total: usize,
    /// The index of the first input that has not been tried.
    next: usize,
    /// `None` if all the inputs are to be tried, however long that takes.
    budget: Option<Budget>,
    progress: Option<Progress>,
    has_had_a_clear_tle: bool,
}

impl<'a> Batches<'a> {
    fn new(trial: &'a Trial<'a>, source: Source) -> Batches<'a> {
        let problem = trial.problem;
        let total = problem.count(source);
        let is_open_ended = source == Source::Small && problem.settings.count.is_none();
        let label = format!("{}s", problem.kind_of(source));
        Batches {
            trial,
            source,
            total,
            next: 0,
            budget: is_open_ended.then(|| Budget::new(SMALL_INPUT_WORK)),
            progress: (source != Source::Stored).then(|| Progress::new(label, total)),
            has_had_a_clear_tle: false,
        }
    }

    /// A batch ends early at a failure, so that the caller may stop there.
    fn next_batch(&mut self) -> Option<Vec<Attempt>> {
        if self.next == self.total || self.is_out_of_time() {
            return None;
        }
        let size = self.batch_size().min(self.total - self.next);
        let is_last = |(_, result): &Attempt| {
            let went_well = result.as_ref().is_ok_and(|judged| !judged.outcome.has_failed());
            !went_well || self.is_out_of_time()
        };
        let batch = parallel::map_until(size, |offset| self.attempt(self.next + offset), is_last);
        self.next += batch.len();
        let mut verdicts = batch.iter().flat_map(|(_, result)| result);
        self.has_had_a_clear_tle |= verdicts.any(|judged| judged.outcome.is_clear_tle());
        Some(batch)
    }

    fn attempt(&self, index: usize) -> Attempt {
        let place = Place(self.source, index);
        let result = self.trial.result(place, self.patience());
        if let Some(progress) = &self.progress {
            progress.advance();
        }
        (place, result)
    }

    /// A large input runs alone, so that it is timed fairly. After a clear TLE that no longer matters.
    fn batch_size(&self) -> usize {
        match self.source {
            Source::Small => SMALL_BATCH,
            _ if self.has_had_a_clear_tle => parallel::cores(),
            _ => 1,
        }
    }

    /// After a clear TLE there is no close call to wait for, so a large input just ends at the limit.
    fn patience(&self) -> Duration {
        if self.has_had_a_clear_tle && self.source != Source::Small {
            return self.trial.program.limits.time;
        }
        self.trial.patience()
    }

    fn is_out_of_time(&self) -> bool {
        self.budget.as_ref().is_some_and(Budget::is_spent)
    }
}
