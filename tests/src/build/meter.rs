//! From what a run costs here to the figures that the judge would give.
//!
//! One rule serves every language: the judge's figure for an empty program, plus what the program
//! adds to an empty one here. For 24 of 25 C++ programs, the peak of the address space here was
//! within 330 KB of BOJ's figure. `docs/judges.md` has the other evidence.

use crate::process::{Calls, Report, Request};
use std::time::Duration;

/// What a system call costs on BOJ: the lower of the two rates that its figures show.
pub const CALL_PRICE: Duration = Duration::from_micros(25);

/// Turns one program's costs into the judge's figures. The default one leaves them as measured.
#[derive(Default)]
pub struct Meter {
    /// The judge's figure for an empty program, in bytes.
    pub empty_on_the_judge: u64,
    /// The resident bytes of an empty program here.
    pub empty_resident: u64,
    /// An empty program's address space here, if address space is counted.
    pub empty_address_space: Option<u64>,
    /// An empty program's calls here, if calls are counted.
    pub empty_calls: Option<Calls>,
    /// What the judge takes for each call. It is zero where calls are counted only for advice.
    pub call_price: Duration,
    /// What the judge counts, and cannot be counted here.
    pub gaps: Vec<&'static str>,
}

impl Meter {
    /// Adds to a request what `convert` will need.
    pub fn prepare(&self, request: &mut Request) {
        request.memory += self.empty_resident;
        request.is_traced |= self.empty_address_space.is_some();
        request.counts_calls |= self.empty_calls.is_some();
    }

    /// Puts the judge's figures in place of the measured ones.
    pub fn convert(&self, run: &mut Report) {
        if let (Some(calls), Some(empty_calls)) = (&mut run.calls, self.empty_calls) {
            *calls = calls.beyond(empty_calls);
            run.charge = self.call_price * u32::try_from(calls.total()).unwrap_or(u32::MAX);
        }
        self.convert_memory(run);
    }

    fn convert_memory(&self, run: &mut Report) {
        let Some(resident) = run.memory else { return };
        let touched = resident.saturating_sub(self.empty_resident);
        let reserved = match run.reserved.peak.zip(self.empty_address_space) {
            Some((peak, empty_peak)) => peak.saturating_sub(empty_peak),
            None => touched.max(run.reserved.largest_stack),
        };
        // The tracer leaves out child processes, which count as they are touched.
        run.memory = Some(touched.max(self.empty_on_the_judge + reserved));
        run.untouched = reserved.saturating_sub(touched);
    }
}
