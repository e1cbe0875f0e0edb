//! Who answers an input: the highest reference that can. One that fails has no opinion of it.

use super::input::{Input, Source};
use crate::build::Helper;
use crate::process::Report;
use crate::terminal::{both_ends, excerpt, gist, LARGEST_SHOWN_INPUT};
use crate::text::counted;
use crate::{Fault, Result};
use std::collections::HashSet;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// A failure that takes this long is not waited for again.
const NOTABLE_WAIT: Duration = Duration::from_secs(1);

pub enum Reference<'a> {
    BuiltIn(fn(&str) -> String),
    Program(Box<ReferenceProgram<'a>>),
}

/// What some references make of an input.
pub enum Reply {
    Answer(Given),
    /// None of them gave an answer, and the highest for this reason.
    Failed(String),
    NoReference,
}

pub struct Given {
    pub text: String,
    /// Which of the references that were asked has given it, counted from 0.
    pub rank: usize,
}

/// Asks the `references` in turn, until one answers.
pub fn ask(references: &[Reference], input: &Input) -> Result<Reply, Fault> {
    let mut first_reason = None;
    for (rank, reference) in references.iter().enumerate() {
        let answer = match reference {
            Reference::BuiltIn(answer) => Ok(answer(&input.text)),
            Reference::Program(program) => program.answer(input),
        };
        match answer {
            Ok(text) => return Ok(Reply::Answer(Given { text, rank })),
            Err(Fault::Helper(why)) => first_reason = first_reason.or(Some(why)),
            Err(fault) => return Err(fault),
        }
    }
    Ok(first_reason.map_or(Reply::NoReference, Reply::Failed))
}

impl<'a> Reference<'a> {
    pub fn program(&self) -> Option<&ReferenceProgram<'a>> {
        let Reference::Program(program) = self else { return None };
        Some(program)
    }
}

/// A folder's reference, with the record of its failures.
pub struct ReferenceProgram<'a> {
    pub helper: Helper<'a>,
    has_one_below: bool,
    record: Mutex<Record>,
}

#[derive(Default)]
struct Record {
    /// The titles of the inputs that it has not answered.
    unanswered: HashSet<String>,
    smallest_failure: Option<Failure>,
    /// The source and the bytes of each input on which it took long to fail.
    waits: Vec<(Source, usize)>,
}

struct Failure {
    input_bytes: usize,
    /// What it did and on which input, as in `crashed (exit status: 1) on stored case cases/1`.
    what: String,
    errors: String,
    input_start: String,
}

impl<'a> ReferenceProgram<'a> {
    pub fn new(helper: Helper<'a>, has_one_below: bool) -> ReferenceProgram<'a> {
        ReferenceProgram { helper, has_one_below, record: Mutex::default() }
    }

    fn record(&self) -> MutexGuard<'_, Record> {
        self.record.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn answer(&self, input: &Input) -> Result<String, Fault> {
        self.run_on(input).inspect_err(|_| {
            self.record().unanswered.insert(input.title.clone());
        })
    }

    fn run_on(&self, input: &Input) -> Result<String, Fault> {
        let helper = &self.helper;
        if self.record().foretells_a_wait(input) {
            return Err(Fault::Helper("the reference has failed on an input no larger".into()));
        }
        // Another reference, or another small input, is likely to serve sooner.
        let is_brief = self.has_one_below || input.source == Source::Small;
        let time = if is_brief { helper.brief_time()? } else { helper.full_time()? };
        let run = helper.attempt(&input.text, &[], time)?;
        let Some(fault) = helper.failure(&run)? else { return Ok(run.output) };
        self.record().add_failure(input, &fault, &run);
        Err(Fault::Helper(format!("{} {fault}", helper.name)))
    }

    /// One line on its failures, if it has had any.
    pub fn complaint(&self) -> Option<String> {
        let record = self.record();
        let others = record.unanswered.len().checked_sub(1)?;
        let Some(Failure { what, errors, .. }) = &record.smallest_failure else {
            return Some(format!("{} cannot be built", self.helper.name));
        };
        let mut line = format!("{} {what}", self.helper.name);
        if others > 0 {
            line += &format!(", and gave no answer to {}", counted(others, "other input"));
        }
        if !errors.is_empty() {
            line += &format!(": {}", gist(errors));
        }
        Some(line)
    }

    /// All that it takes to mend it: its errors, and the input.
    pub fn evidence(&self) -> Option<String> {
        let record = self.record();
        let Failure { errors, input_start, .. } = record.smallest_failure.as_ref()?;
        Some(format!("{}\ninput:\n{input_start}", both_ends(errors)).trim_start().into())
    }
}

impl Record {
    fn add_failure(&mut self, input: &Input, fault: &str, run: &Report) {
        let input_bytes = input.text.len();
        if run.time + run.slept >= NOTABLE_WAIT {
            self.waits.push((input.source, input_bytes));
        }
        if self.smallest_failure.as_ref().is_none_or(|old| input_bytes < old.input_bytes) {
            self.smallest_failure = Some(Failure {
                input_bytes,
                what: format!("{fault} on {}", input.title),
                errors: run.errors.trim().into(),
                input_start: excerpt(&input.text, 2, 10),
            });
        }
    }

    /// Whether it has taken long to fail on an input that was no larger.
    fn foretells_a_wait(&self, input: &Input) -> bool {
        self.waits.iter().any(|&(source, bytes)| {
            // A short stored case is hard through its values, which a generator keeps small.
            let is_short_case = source == Source::Stored && bytes <= LARGEST_SHOWN_INPUT;
            bytes <= input.text.len() && !(is_short_case && input.source == Source::Small)
        })
    }
}
