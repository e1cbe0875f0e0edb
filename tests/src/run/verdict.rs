//! What a run earns, and how that is shown.

use super::supervisor::{Run, OUTPUT_LIMIT};
use crate::problems::Limits;
use crate::terminal::{clip, excerpt};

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
    pub run: Run,
    pub expected: String,
}

impl Outcome {
    pub fn new(run: Run, expected: &str, limits: Limits) -> Outcome {
        let verdict = if run.memory > Some(limits.memory) {
            Verdict::MemoryLimit
        } else if run.time > limits.time {
            Verdict::TimeLimit
        } else if run.crash.is_some() {
            Verdict::RuntimeError
        } else if run.output.len() < OUTPUT_LIMIT
            && run.output.split_ascii_whitespace().eq(expected.split_whitespace())
        {
            Verdict::Accepted
        } else {
            Verdict::WrongAnswer
        };
        Outcome { verdict, run, expected: expected.to_string() }
    }

    pub fn is_accepted(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    /// Time and peak memory.
    pub fn cost(&self) -> String {
        let memory = match self.run.memory {
            Some(bytes) => format!("{:5.1} MiB", mebibytes(bytes)),
            None => "memory not measured on this system".to_string(),
        };
        format!("{:5} ms {memory}", self.run.time.as_millis())
    }

    /// The right answer beside the program's, and its last words if it crashed.
    pub fn details(&self, indent: usize) -> String {
        let tokens = |text: &str| match text
            .split_ascii_whitespace()
            .take(100)
            .collect::<Vec<_>>()
            .join(" ")
        {
            line if line.is_empty() => "(nothing)".to_string(),
            line => clip(&line, 100),
        };
        let mut text =
            format!("expected: {}\nactual:   {}", tokens(&self.expected), tokens(&self.run.output));
        if self.run.output.len() >= OUTPUT_LIMIT {
            text += "\nand the output went on past 1 MiB";
        }
        if let (Verdict::RuntimeError, Some(crash)) = (self.verdict, &self.run.crash) {
            // Rust gives the cause first and Python last, so both ends are shown.
            let mut errors: Vec<&str> = self.run.errors.trim().lines().collect();
            if errors.len() > 12 {
                errors.splice(6..errors.len() - 5, ["..."]);
            }
            text += &format!("\n{crash}\n{}", errors.join("\n"));
        }
        excerpt(&text, indent, usize::MAX)
    }
}

pub fn mebibytes(bytes: u64) -> f64 {
    bytes as f64 / f64::from(1 << 20)
}
