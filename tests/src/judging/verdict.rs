//! What a run earns, and how that is shown.

use super::difference;
use crate::judges::Limits;
use crate::process::report::Report;
use crate::terminal::both_ends;

/// A TLE is clear if the program is still running after this many time limits.
pub const CLEARLY: u32 = 2;
/// From this part of its limit on, a program that passes may well fail next time.
const NEARLY: f64 = 0.9;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    RuntimeError,
}

impl Verdict {
    pub fn code(self) -> &'static str {
        match self {
            Verdict::Accepted => "AC",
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
    pub expected: String,
    /// The run of the checker that decided, if one did.
    pub checking: Option<Report>,
    /// Why its WA may be false.
    doubt: Option<&'static str>,
    /// A TLE that is not for its CPU time.
    pub was_asleep: bool,
    /// Its CPU time over its limit.
    share: f64,
}

impl Outcome {
    /// Its output counts as wrong until a referee has looked at it.
    pub fn new(run: Report, expected: &str, limits: Limits) -> Outcome {
        let is_slow = run.time > limits.time;
        let verdict = if run.memory > Some(limits.memory) {
            Verdict::MemoryLimit
        } else if is_slow || run.was_stopped {
            Verdict::TimeLimit
        } else if run.crash.is_some() {
            Verdict::RuntimeError
        } else {
            Verdict::WrongAnswer
        };
        let was_asleep = verdict == Verdict::TimeLimit && !is_slow;
        let share = run.time.div_duration_f64(limits.time);
        Outcome {
            verdict,
            run,
            expected: expected.to_string(),
            checking: None,
            doubt: None,
            was_asleep,
            share,
        }
    }

    /// Whether nothing but its output is left to judge.
    pub fn has_answered(&self) -> bool {
        matches!(self.verdict, Verdict::Accepted | Verdict::WrongAnswer) && !self.run.is_output_cut
    }

    pub fn decide(&mut self, is_right: bool) {
        self.verdict = if is_right { Verdict::Accepted } else { Verdict::WrongAnswer };
    }

    /// The same run, to be graded against another answer.
    pub fn against(self, expected: String) -> Outcome {
        Outcome { expected, ..self }
    }

    /// A reason that was given earlier stays.
    pub fn doubted(self, doubt: &'static str) -> Outcome {
        Outcome { doubt: self.doubt.or(Some(doubt)), ..self }
    }

    pub fn is_accepted(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    /// A TLE for its CPU time.
    pub fn is_slow(&self) -> bool {
        self.verdict == Verdict::TimeLimit && !self.was_asleep
    }

    /// A TLE that another run or machine might not give.
    pub fn is_close_call(&self) -> bool {
        self.is_slow() && !self.run.was_stopped
    }

    /// Time and peak memory.
    pub fn cost(&self) -> String {
        let memory = match self.run.memory {
            Some(bytes) => format!("{:5.1} MiB", mebibytes(bytes)),
            None => "memory not measured on this system".to_string(),
        };
        format!(" {:4} ms {memory}", self.run.time.as_millis())
    }

    /// The right answer beside the program's.
    pub fn answers(&self) -> String {
        let is_unlike = self.has_answered() && self.checking.is_none();
        let show = if is_unlike { difference::first } else { difference::starts };
        let mut text = show(&self.expected, &self.run.output);
        if let Some(Report { output, errors, .. }) = &self.checking {
            let said = both_ends(format!("{output}{errors}").trim());
            text += format!("\nthe checker refused it. {said}").trim_end();
        }
        if self.run.is_output_cut {
            text += &format!(
                "\nand the output went on past {:.0} MiB",
                mebibytes(self.run.output.len() as u64)
            );
        }
        text.extend(self.doubt.map(|doubt| format!("\n{doubt}")));
        text
    }

    /// How the program ended, in whole lines.
    pub fn ending(&self) -> String {
        let errors = both_ends(self.run.errors.trim());
        match (self.verdict, &self.run.crash) {
            (Verdict::RuntimeError, Some(crash)) => {
                format!("{crash}\n{errors}").trim_end().to_string() + "\n"
            }
            (Verdict::WrongAnswer, _) if !errors.is_empty() => {
                format!("standard error:\n{errors}\n")
            }
            (Verdict::MemoryLimit, _) => {
                "the stack counts too, so recursion that never ends is a usual cause;\n\
                another is a queue that gets the same cell again and again\n"
                    .into()
            }
            _ if self.was_asleep => format!(
                "not slow code: it was ended after {} s in which it slept, was stopped, \
                 or waited for the terminal\n",
                self.run.slept.as_secs()
            ),
            (Verdict::TimeLimit, _) if self.is_close_call() => format!(
                "a close call: {:.2} times the limit, so another run or machine may pass it\n",
                self.share
            ),
            (Verdict::TimeLimit, _) if self.share >= CLEARLY.into() => {
                format!("far over: it was still running at {CLEARLY} times the limit\n")
            }
            (Verdict::TimeLimit, _) => "stopped at the limit, to save time\n".into(),
            (Verdict::Accepted, _) if self.share >= NEARLY => format!(
                "a close call: {:.2} times the limit, so another run or machine may fail it\n",
                self.share
            ),
            _ => String::new(),
        }
    }
}

pub fn mebibytes(bytes: u64) -> f64 {
    bytes as f64 / f64::from(1 << 20)
}

#[cfg(test)]
mod tests {
    use super::{Limits, Outcome, Report};
    use std::time::Duration;

    #[test]
    fn a_time_of_any_length_stands_apart_from_the_text_before_it() {
        let limits = Limits { time: Duration::from_secs(8), memory: 1 << 30 };
        let cost = |milliseconds: u64| {
            let (time, memory) = (Duration::from_millis(milliseconds), Some(1 << 20));
            Outcome::new(Report { time, memory, ..Report::default() }, "", limits).cost()
        };
        assert_eq!(cost(1), "    1 ms   1.0 MiB");
        assert_eq!(cost(9_999), " 9999 ms   1.0 MiB");
        assert_eq!(cost(16_027), " 16027 ms   1.0 MiB");
    }
}
