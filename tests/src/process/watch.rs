//! When a supervisor stops its program, decided from what each look finds.

use super::messages::{Report, Request};
use std::time::Duration;

/// The time from one look at the program to the next.
pub const POLL: Duration = Duration::from_millis(20);

/// What a running program uses, as its system tells.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub cpu: Duration,
    /// In bytes, if this system tells.
    pub memory: Option<u64>,
    /// Whether it is known to be working, or waiting for a core.
    pub is_awake: bool,
}

pub struct Watch<'a> {
    request: &'a Request,
    /// The most that any look has found.
    seen: Usage,
    slept: Duration,
    has_stopped: bool,
}

impl<'a> Watch<'a> {
    pub fn new(request: &'a Request) -> Self {
        Watch { request, seen: Usage::default(), slept: Duration::ZERO, has_stopped: false }
    }

    /// Gives whether the program must be stopped.
    pub fn look(&mut self, now: Usage) -> bool {
        if !now.is_awake && now.cpu <= self.seen.cpu {
            self.slept += POLL;
        }
        self.keep_most(now);
        self.has_stopped |= self.seen.cpu > self.request.patience
            || self.seen.memory > Some(self.request.memory)
            || self.slept > self.request.longest_sleep;
        self.has_stopped
    }

    /// The costs of a program that has ended.
    pub fn finish(mut self, used: Usage) -> Report {
        // The kernel's peak is approximate, and may lie below the reading that stopped the run.
        self.keep_most(used);
        Report {
            time: self.seen.cpu,
            slept: self.slept,
            memory: self.seen.memory,
            // It makes no difference whether a look came in time to see the limit passed.
            was_stopped: self.has_stopped || used.cpu > self.request.patience,
            ..Report::default()
        }
    }

    fn keep_most(&mut self, usage: Usage) {
        self.seen.cpu = self.seen.cpu.max(usage.cpu);
        self.seen.memory = self.seen.memory.max(usage.memory);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judges::Limits;

    fn request() -> Request {
        Request::new(Limits::new(1, 256), Duration::from_secs(1))
    }

    fn usage(milliseconds: u64, bytes: u64) -> Usage {
        Usage { cpu: Duration::from_millis(milliseconds), memory: Some(bytes), is_awake: false }
    }

    fn looks_until_stopped(found: impl Fn(u64) -> Usage) -> Option<u64> {
        let request = request();
        let mut watch = Watch::new(&request);
        (1..10_000).find(|&look| watch.look(found(look)))
    }

    #[test]
    fn sleep_meets_the_guard_but_waiting_for_a_core_does_not() {
        assert_eq!(looks_until_stopped(|_| usage(0, 0)), Some(201));
        assert_eq!(looks_until_stopped(|_| Usage { is_awake: true, ..usage(0, 0) }), None);
    }

    #[test]
    fn a_program_is_stopped_at_the_first_look_past_a_limit() {
        assert_eq!(looks_until_stopped(|look| usage(look, 0)), Some(1001));
        assert_eq!(looks_until_stopped(|look| usage(look, look << 20)), Some(257));
    }

    #[test]
    fn a_limit_that_is_passed_after_the_last_look_counts_too() {
        let request = request();
        for (milliseconds, is_over) in [(1000, false), (1001, true)] {
            let mut watch = Watch::new(&request);
            assert!(!watch.look(usage(990, 7)));
            let report = watch.finish(usage(milliseconds, 5));
            assert_eq!((report.was_stopped, report.memory), (is_over, Some(7)));
        }
    }
}
