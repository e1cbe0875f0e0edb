//! How much trying a search may do. It is counted in CPU time and not on the clock, so a pause or a
//! wait for a core costs nothing. CPU time still grows under load, and a search may then end sooner.

use super::report::Report;
use std::sync::atomic::{AtomicI64, Ordering::Relaxed};
use std::time::Duration;

/// About what the judge itself spends to start a program, and to handle a byte of an input.
const START: Duration = Duration::from_millis(2);
const BYTE: Duration = Duration::from_nanos(50);

/// Nanoseconds that are left.
pub struct Budget(AtomicI64);

impl Budget {
    pub fn new(work: Duration) -> Budget {
        Budget(AtomicI64::new(work.as_nanos() as i64))
    }

    /// For work that is done however long it takes.
    pub fn unlimited() -> Budget {
        Budget(AtomicI64::new(i64::MAX))
    }

    pub fn is_spent(&self) -> bool {
        self.0.load(Relaxed) <= 0
    }

    pub fn pay_for_input(&self, input: &str) {
        self.pay(BYTE * input.len() as u32);
    }

    pub(crate) fn pay_for_run(&self, run: &Report) {
        self.pay(START + run.time.max(run.slept));
    }

    fn pay(&self, work: Duration) {
        self.0.fetch_sub(work.as_nanos() as i64, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn work_and_sleep_are_paid_for_but_not_waiting_for_a_core() {
        let (budget, [second, hour]) =
            (Budget::new(Duration::from_secs(2)), [1, 3600].map(Duration::from_secs));
        budget.pay_for_run(&Report { time: second, wall_time: hour, ..Report::default() });
        assert!(!budget.is_spent());
        budget.pay_for_run(&Report { slept: second, ..Report::default() });
        assert!(budget.is_spent());
    }

    #[test]
    fn an_input_costs_by_its_length() {
        let budget = Budget::new(BYTE * 10);
        budget.pay_for_input("123456789");
        assert!(!budget.is_spent());
        budget.pay_for_input("0");
        assert!(budget.is_spent());
    }
}
