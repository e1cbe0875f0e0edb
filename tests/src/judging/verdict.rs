//! What a run earns.

use crate::judges::Limits;
use crate::process::Report;
use std::time::Duration;

/// A TLE is clear if the program is still running after this many time limits.
pub const CLEARLY: u32 = 2;
/// From this part of its limit on, a program that passes may well fail next time.
const NEARLY: f64 = 0.9;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    /// It ended well within time and memory, but nothing could tell whether its output is right.
    Uncompared,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    RuntimeError,
}

impl Verdict {
    pub fn code(self) -> &'static str {
        match self {
            Verdict::Accepted => "AC",
            Verdict::Uncompared => "SKIP",
            Verdict::WrongAnswer => "WA",
            Verdict::TimeLimit => "TLE",
            Verdict::MemoryLimit => "MLE",
            Verdict::RuntimeError => "RE",
        }
    }
}

pub struct Outcome {
    pub verdict: Verdict,
    pub run: Report,
    /// Whether anything could answer the input. If not, `expected` is empty.
    pub has_answer: bool,
    pub expected: String,
    /// The name of the folder's reference that `expected` is from, if it is from one.
    pub answerer: Option<String>,
    /// Whether it is judged by a reference of the user's.
    pub is_by_ones_own: bool,
    /// What the checker printed, if it refused the output.
    pub checker_said: Option<String>,
    /// For a TLE or an MLE: whether what it had printed is the start of the answer. For an RE:
    /// whether that is the whole answer.
    pub is_right_so_far: bool,
    /// Why its WA may be false, a line for each reason.
    pub doubts: Vec<String>,
    /// The file of its stored answer, if the references were asked and could not confirm that.
    pub unconfirmed: Option<String>,
    /// Whether it is a TLE because it only waited, and not for its CPU time.
    pub was_asleep: bool,
    /// Its time, with the charge for system calls, over its limit.
    pub share: f64,
    /// Its measured time alone over its limit.
    pub measured_share: f64,
    /// What its system calls would have added to its time, if they are not charged on this input.
    pub waived_charge: Duration,
}

impl Outcome {
    /// Its output counts as wrong until a referee has looked at it.
    pub fn new(run: Report, expected: Option<String>, limits: Limits) -> Outcome {
        let is_slow = run.charged_time() > limits.time;
        let verdict = if run.memory > Some(limits.memory) {
            Verdict::MemoryLimit
        } else if is_slow || run.was_stopped {
            Verdict::TimeLimit
        } else if run.crash.is_some() {
            Verdict::RuntimeError
        } else if expected.is_none() {
            Verdict::Uncompared
        } else {
            Verdict::WrongAnswer
        };
        let was_asleep = verdict == Verdict::TimeLimit && !is_slow;
        let share = run.charged_time().div_duration_f64(limits.time);
        let measured_share = run.time.div_duration_f64(limits.time);
        Outcome {
            verdict,
            run,
            has_answer: expected.is_some(),
            expected: expected.unwrap_or_default(),
            answerer: None,
            is_by_ones_own: false,
            checker_said: None,
            is_right_so_far: false,
            doubts: Vec::new(),
            unconfirmed: None,
            was_asleep,
            share,
            measured_share,
            waived_charge: Duration::ZERO,
        }
    }

    /// Whether it printed a whole text, and nothing but that text stands against it.
    pub fn is_refused(&self) -> bool {
        self.verdict == Verdict::WrongAnswer
            && !self.run.is_output_cut
            && !self.run.is_output_garbled
    }

    /// To be added to a message. It is empty unless a folder's reference has given the answer.
    pub fn line_on_the_answerer(&self) -> String {
        let line = |reference: &String| format!("\nthe expected answer is from {reference}");
        self.answerer.as_ref().map(line).unwrap_or_default()
    }

    pub fn is_accepted(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    pub fn has_failed(&self) -> bool {
        !matches!(self.verdict, Verdict::Accepted | Verdict::Uncompared)
    }

    pub fn is_over_a_limit(&self) -> bool {
        matches!(self.verdict, Verdict::TimeLimit | Verdict::MemoryLimit)
    }

    /// A TLE for its CPU time.
    pub fn is_slow(&self) -> bool {
        self.verdict == Verdict::TimeLimit && !self.was_asleep
    }

    pub fn is_clear_tle(&self) -> bool {
        self.verdict == Verdict::TimeLimit && (self.run.was_stopped || self.share >= CLEARLY.into())
    }

    /// A TLE that it would not have got without the charge for system calls.
    pub fn is_slow_only_by_the_charge(&self) -> bool {
        self.is_slow() && self.measured_share <= 1.0
    }

    /// A TLE that another run or machine might not give.
    pub fn is_close_call(&self) -> bool {
        self.is_slow() && !self.is_clear_tle()
    }

    /// Whether it would be close to this limit or over it, had no charge been waived.
    pub fn would_be_near(&self, limit: Duration) -> bool {
        let time = self.run.charged_time() + self.waived_charge;
        time.div_duration_f64(limit) >= NEARLY
    }

    /// A run within its time, which on another machine might be a TLE.
    pub fn has_barely_passed(&self) -> bool {
        !self.has_failed() && self.share >= NEARLY
    }
}
