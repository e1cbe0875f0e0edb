//! What the judge asks of one run.

use crate::judges::Limits;
use std::time::Duration;

/// Every run may print this many bytes.
pub const USUAL_OUTPUT: usize = 1 << 20;

pub struct Request {
    /// After this much CPU time it is stopped.
    pub patience: Duration,
    /// The guard: a program that only waits would never reach a limit of CPU time.
    pub longest_sleep: Duration,
    /// In bytes, as is `most_output`.
    pub memory: u64,
    pub most_output: usize,
    pub arguments: Vec<String>,
}

impl Request {
    /// `patience` may be more or less than the limit.
    pub fn new(limits: Limits, patience: Duration) -> Request {
        Request {
            patience,
            longest_sleep: 2 * limits.time.min(patience) + Duration::from_secs(2),
            memory: limits.memory,
            most_output: USUAL_OUTPUT,
            arguments: Vec::new(),
        }
    }

    pub fn to_fields(&self) -> Vec<String> {
        let times = [self.patience, self.longest_sleep].map(|time| time.as_nanos().to_string());
        [&times[..], &[self.memory.to_string(), self.most_output.to_string()], &self.arguments]
            .concat()
    }

    pub fn from_fields(fields: &[String]) -> Option<Request> {
        let [patience, sleep, memory, output, arguments @ ..] = fields else { return None };
        Some(Request {
            patience: Duration::from_nanos(patience.parse().ok()?),
            longest_sleep: Duration::from_nanos(sleep.parse().ok()?),
            memory: memory.parse().ok()?,
            most_output: output.parse().ok()?,
            arguments: arguments.to_vec(),
        })
    }
}
