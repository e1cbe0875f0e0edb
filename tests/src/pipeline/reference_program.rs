//! A reference from a problem's folder: what it makes of an input, and where it has failed.

use super::input::{Input, Source};
use super::waits::{self, Wait};
use crate::build::Helper;
use crate::catalog::layout::is_ones_own;
use crate::process::{budget, Report};
use crate::terminal::{both_ends, excerpt, gist};
use crate::text::counted;
use crate::{Fault, Result};
use std::collections::{HashMap, HashSet};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

pub struct ReferenceProgram<'a> {
    pub helper: Helper<'a>,
    /// Whether it is the user's, and not testcase.ac's.
    pub is_own: bool,
    record: Mutex<Record>,
}

/// What a reference makes of an input, unless it is broken.
pub(super) enum Opinion {
    Answer(String),
    /// It was stopped at a limit, as these words say. More time might bring an answer.
    Stopped(String),
    /// It has none, for this other reason.
    Lacking(String),
}

#[derive(Default)]
struct Record {
    /// The titles of the inputs that it has not answered.
    unanswered: HashSet<String>,
    failures: Vec<Failure>,
    /// The titles of the inputs that it has answered after an earlier reference had failed.
    stood_in_for: HashSet<String>,
    /// By the text of the input, so that the same wait is not made twice.
    stops: HashMap<String, Stop>,
    was_stopped_on_a_small_input: bool,
    is_confirmed: bool,
}

struct Failure {
    /// The title of the input.
    title: String,
    input_bytes: usize,
    input_start: String,
    /// What it did, as in `crashed (exit status: 1)`.
    fault: String,
    /// Its errors on one line, and at more length.
    gist: String,
    errors: String,
}

/// A run that was stopped at one of its limits.
struct Stop {
    time_given: Duration,
    fault: String,
}

impl<'a> ReferenceProgram<'a> {
    pub fn new(helper: Helper<'a>) -> ReferenceProgram<'a> {
        ReferenceProgram { is_own: is_ones_own(helper.path), helper, record: Mutex::default() }
    }

    fn record(&self) -> MutexGuard<'_, Record> {
        self.record.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Whether it has been stopped at a limit on a small input.
    pub(super) fn has_been_slow(&self) -> bool {
        self.record().was_stopped_on_a_small_input
    }

    /// Its answer where the run can do without one, unless it is slow or broken.
    pub(super) fn second_answer(&self, input: &Input) -> Result<Option<String>, Fault> {
        match self.ask(input, Wait::Brief) {
            Ok(Opinion::Answer(answer)) => Ok(Some(answer)),
            Ok(_) | Err(Fault::Helper(_)) => Ok(None),
            // Even a missing compiler then gets only a note.
            Err(_) if self.helper.program().is_err() => Ok(None),
            Err(fault) => Err(fault),
        }
    }

    /// Fails with `Fault::Helper` if it is broken: if it cannot be built, or crashes on a small input.
    pub(super) fn ask(&self, input: &Input, wait: Wait) -> Result<Opinion, Fault> {
        let opinion = self.run_on(input, wait);
        let mut record = self.record();
        if matches!(opinion, Ok(Opinion::Answer(_))) {
            // It may have been stopped on this input in a briefer time.
            record.unanswered.remove(&input.title);
            record.failures.retain(|failure| failure.title != input.title);
        } else {
            record.unanswered.insert(input.title.clone());
        }
        opinion
    }

    fn run_on(&self, input: &Input, wait: Wait) -> Result<Opinion, Fault> {
        let helper = &self.helper;
        let named = |fault: &str| format!("{} {fault}", helper.name);
        let time = waits::for_a_reference(helper, input.source, wait, self.has_been_slow())?;
        if let Some(fault) = self.record().earlier_stop(input, time) {
            return Ok(Opinion::Stopped(named(&fault)));
        }
        let run = helper.attempt(&input.text, &[], time)?;
        let Some(fault) = helper.failure(&run)? else { return Ok(Opinion::Answer(run.output)) };
        self.record().add_failure(input, time, &fault, &run);
        // Each thread may make such a long wait once, which would use up most of a search.
        if run.was_stopped && input.source == Source::Small && time > waits::shortest(helper) {
            budget::leave_out(&run);
        }
        // A brute force may well crash on a large input, as by the depth of its recursion.
        if input.source == Source::Small && helper.passed_limit(&run)?.is_none() {
            return Err(helper.blame(&fault, &run));
        }
        let why = named(&fault);
        Ok(if run.was_stopped { Opinion::Stopped(why) } else { Opinion::Lacking(why) })
    }

    /// A stored answer or another reference has agreed with one of its answers.
    pub(super) fn record_confirmation(&self) {
        self.record().is_confirmed = true;
    }

    pub(super) fn is_confirmed(&self) -> bool {
        self.record().is_confirmed
    }

    pub(super) fn record_standing_in(&self, input: &Input) {
        self.record().stood_in_for.insert(input.title.clone());
    }

    /// One line if it has answered in the place of another, and one if it has failed.
    pub fn remarks(&self) -> Vec<String> {
        let mut remarks = Vec::new();
        let stood_in_for = self.record().stood_in_for.len();
        if stood_in_for > 0 {
            let inputs = counted(stood_in_for, "input");
            remarks
                .push(format!("{} answered {inputs} that no earlier one could", self.helper.name));
        }
        remarks.extend(self.complaint());
        remarks
    }

    fn complaint(&self) -> Option<String> {
        let record = self.record();
        let others = record.unanswered.len().checked_sub(1)?;
        let Some(Failure { title, fault, gist, .. }) = record.smallest_failure() else {
            return self.helper.program().err().map(String::from);
        };
        let mut line = format!("{} {fault} on {title}", self.helper.name);
        if others > 0 {
            line += &format!(", and gave no answer to {}", counted(others, "other input"));
        }
        if !gist.is_empty() {
            line += &format!(": {gist}");
        }
        Some(line)
    }

    /// All that it takes to mend it: its errors, and the input.
    pub fn evidence(&self) -> Option<String> {
        let record = self.record();
        let Failure { errors, input_start, .. } = record.smallest_failure()?;
        Some(format!("{errors}\ninput:\n{input_start}").trim_start().into())
    }
}

impl Record {
    fn add_failure(&mut self, input: &Input, time_given: Duration, fault: &str, run: &Report) {
        if run.was_stopped {
            self.stops.insert(input.text.clone(), Stop { time_given, fault: fault.into() });
            self.was_stopped_on_a_small_input |= input.source == Source::Small;
        }
        self.failures.retain(|failure| failure.title != input.title);
        self.failures.push(Failure {
            title: input.title.clone(),
            input_bytes: input.text.len(),
            input_start: excerpt(&input.text, 2, 10),
            fault: fault.into(),
            gist: gist(run.errors.trim()),
            errors: both_ends(run.errors.trim()),
        });
    }

    fn smallest_failure(&self) -> Option<&Failure> {
        self.failures.iter().min_by_key(|failure| failure.input_bytes)
    }

    /// How it was stopped on this very input, if it has had at least so much `time` for it.
    fn earlier_stop(&self, input: &Input, time: Duration) -> Option<String> {
        let stop = self.stops.get(&input.text)?;
        (stop.time_given >= time).then(|| stop.fault.clone())
    }
}
