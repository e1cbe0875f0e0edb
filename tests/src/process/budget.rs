//! How much trying a search may do. It is counted in CPU time and not on the clock, so a pause or a
//! wait for a core costs nothing. CPU time still grows under load, and a search may then end
//! sooner.

use super::messages::Report;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

/// About what the judge itself spends to start a program, and to handle a byte of an input.
const START: Duration = Duration::from_millis(2);
const BYTE: Duration = Duration::from_nanos(50);

/// In nanoseconds, by every program but the compilers.
static WORK_DONE: AtomicU64 = AtomicU64::new(0);

pub(super) fn count_run(run: &Report) {
    WORK_DONE.fetch_add(work_of(run), Relaxed);
}

/// Takes a run that has been counted out again.
pub fn leave_out(run: &Report) {
    WORK_DONE.fetch_sub(work_of(run), Relaxed);
}

fn work_of(run: &Report) -> u64 {
    (START + run.time.max(run.slept)).as_nanos() as u64
}

pub fn count_input(input: &str) {
    WORK_DONE.fetch_add((BYTE * input.len() as u32).as_nanos() as u64, Relaxed);
}

/// The work done at which a search ends.
pub struct Budget(u64);

impl Budget {
    pub fn new(work: Duration) -> Budget {
        Budget(WORK_DONE.load(Relaxed) + work.as_nanos() as u64)
    }

    pub fn is_spent(&self) -> bool {
        WORK_DONE.load(Relaxed) >= self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn work_sleep_and_inputs_count_but_not_waiting_for_a_core() {
        let [second, hour] = [1, 3600].map(Duration::from_secs);
        let budget = Budget::new(2 * (START + second) + 10 * BYTE);
        count_run(&Report { time: second, wall_time: hour, ..Report::default() });
        count_run(&Report { slept: second, ..Report::default() });
        count_input("123456789");
        assert!(!budget.is_spent());
        count_input("0");
        assert!(budget.is_spent());
    }
}
