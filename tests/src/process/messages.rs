//! What the judge asks of a supervisor, what it hears back, and how they write to each other.

use super::calls::Calls;
use crate::judges::Limits;
use std::io::{self, BufRead, Write};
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
    /// Whether the peak of its address space is wanted, which takes a tracer.
    pub is_traced: bool,
    pub counts_calls: bool,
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
            is_traced: false,
            counts_calls: false,
            arguments: Vec::new(),
        }
    }

    pub fn to_fields(&self) -> Vec<String> {
        let fixed = [
            self.patience.as_nanos().to_string(),
            self.longest_sleep.as_nanos().to_string(),
            self.memory.to_string(),
            self.most_output.to_string(),
            self.is_traced.to_string(),
            self.counts_calls.to_string(),
        ];
        [&fixed[..], &self.arguments].concat()
    }

    pub fn from_fields(fields: &[String]) -> Option<Request> {
        let [patience, sleep, memory, output, is_traced, counts_calls, arguments @ ..] = fields
        else {
            return None;
        };
        Some(Request {
            patience: Duration::from_nanos(patience.parse().ok()?),
            longest_sleep: Duration::from_nanos(sleep.parse().ok()?),
            memory: memory.parse().ok()?,
            most_output: output.parse().ok()?,
            is_traced: is_traced.parse().ok()?,
            counts_calls: counts_calls.parse().ok()?,
            arguments: arguments.to_vec(),
        })
    }
}

/// What a tracer has seen a program reserve, in bytes.
#[derive(Clone, Copy, Default)]
pub struct Reserved {
    /// The peak of its address space, unless a thread's default stack may be a part of that.
    pub peak: Option<u64>,
    /// The largest stack whose size it chose for a thread.
    pub largest_stack: u64,
}

/// How a run went.
#[derive(Default)]
pub struct Report {
    /// CPU time, as it was measured.
    pub time: Duration,
    /// Its reads and writes, if they were counted. A `Meter` takes off those of an empty program.
    pub calls: Option<Calls>,
    /// What those calls would add to its time on the judge.
    pub charge: Duration,
    pub wall_time: Duration,
    /// How long it waited for something other than a core.
    pub slept: Duration,
    /// Its peak in bytes, if this system tells: the resident size, until a `Meter` has turned that
    /// into the judge's figure.
    pub memory: Option<u64>,
    /// The bytes of that figure that were reserved, but never touched.
    pub untouched: u64,
    pub reserved: Reserved,
    /// Whether it passed a limit, at which it is ended.
    pub was_stopped: bool,
    /// Whether it read from the standard input that it was given.
    pub has_read: bool,
    /// How the program ended, unless that was well.
    pub crash: Option<String>,
    pub exit_code: Option<i32>,
    pub output: String,
    /// Whether it printed more than it may, of which `output` is the start.
    pub is_output_cut: bool,
    /// Whether `output` holds something that was not UTF-8. Then it is equal to no answer.
    pub is_output_garbled: bool,
    pub errors: String,
}

impl Report {
    /// Its time as the judge would count it.
    pub fn charged_time(&self) -> Duration {
        self.time + self.charge
    }

    /// All but the streams, which the judge reads from their files.
    pub fn into_fields(self) -> Vec<String> {
        vec![
            self.time.as_nanos().to_string(),
            self.wall_time.as_nanos().to_string(),
            self.slept.as_nanos().to_string(),
            self.was_stopped.to_string(),
            self.has_read.to_string(),
            or_empty(self.memory),
            or_empty(self.reserved.peak),
            self.reserved.largest_stack.to_string(),
            or_empty(self.calls.map(|calls| calls.reads)),
            or_empty(self.calls.map(|calls| calls.writes)),
            or_empty(self.exit_code),
            or_empty(self.crash),
        ]
    }

    pub fn from_fields(fields: &[String]) -> Option<Report> {
        let mut fields = fields.iter();
        let mut next = || fields.next();
        // The fields are read in the order in which they are written here.
        Some(Report {
            time: Duration::from_nanos(next()?.parse().ok()?),
            wall_time: Duration::from_nanos(next()?.parse().ok()?),
            slept: Duration::from_nanos(next()?.parse().ok()?),
            was_stopped: next()?.parse().ok()?,
            has_read: next()?.parse().ok()?,
            memory: next()?.parse().ok(),
            reserved: Reserved { peak: next()?.parse().ok(), largest_stack: next()?.parse().ok()? },
            calls: match (next()?.parse(), next()?.parse()) {
                (Ok(reads), Ok(writes)) => Some(Calls { reads, writes }),
                _ => None,
            },
            exit_code: next()?.parse().ok(),
            crash: Some(next()?.clone()).filter(|crash| !crash.is_empty()),
            ..Report::default()
        })
    }
}

fn or_empty(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

/// Parts the fields of a message, which ends in a zero byte. No argument or number has either.
const SEPARATOR: &str = "\x1F";

pub fn send(to: &mut dyn Write, fields: &[String]) -> io::Result<()> {
    to.write_all((fields.join(SEPARATOR) + "\0").as_bytes())?;
    to.flush()
}

/// `None` once the other side has gone.
pub fn receive(from: &mut dyn BufRead) -> Option<Vec<String>> {
    let message = String::from_utf8(from.split(0).next()?.ok()?).ok()?;
    Some(message.split(SEPARATOR).map(String::from).collect())
}
