//! How a run went.

use std::time::Duration;

#[derive(Default)]
pub struct Report {
    /// CPU time.
    pub time: Duration,
    pub wall_time: Duration,
    /// How long it waited for something other than a core or the supervisor.
    pub slept: Duration,
    /// In bytes, if this system tells.
    pub memory: Option<u64>,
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
    /// All but the output, which the judge reads from its file.
    pub fn into_fields(self) -> Vec<String> {
        let times = [self.time, self.wall_time, self.slept].map(|time| time.as_nanos().to_string());
        let flags = [self.was_stopped, self.has_read].map(|flag| flag.to_string());
        let (memory, code) =
            (self.memory.map(|it| it.to_string()), self.exit_code.map(|it| it.to_string()));
        let optional = [memory, code, self.crash].map(Option::unwrap_or_default);
        [&times[..], &flags, &optional, &[self.errors]].concat()
    }

    pub fn from_fields(fields: &[String]) -> Option<Report> {
        let [time, wall_time, slept, was_stopped, has_read, memory, code, crash, errors] = fields
        else {
            return None;
        };
        Some(Report {
            time: Duration::from_nanos(time.parse().ok()?),
            wall_time: Duration::from_nanos(wall_time.parse().ok()?),
            slept: Duration::from_nanos(slept.parse().ok()?),
            was_stopped: was_stopped.parse().ok()?,
            has_read: has_read.parse().ok()?,
            memory: memory.parse().ok(),
            exit_code: code.parse().ok(),
            crash: (!crash.is_empty()).then(|| crash.clone()),
            errors: errors.clone(),
            ..Report::default()
        })
    }
}
