//! At how many lines a program that has passed would be too slow on BOJ, through its system calls.

use super::calls::{beyond_a_buffer, FEWEST_READS};
use crate::build::Program;
use crate::pipeline::Judged;
use crate::process::Calls;

/// Fewer writes than these show no habit.
const FEWEST_WRITES: u64 = 4;
/// A stream with fewer lines than these shows no habit.
const FEWEST_LINES: usize = 3;

const STREAMS: [&str; 2] = ["input", "output"];

/// The lines of one run, and the charged calls that a buffer would have saved it.
pub struct Tally {
    calls: u64,
    /// Of each of the `STREAMS`.
    lines: [usize; 2],
}

impl Tally {
    pub fn of(program: &Program, Judged { input, outcome, .. }: &Judged) -> Option<Tally> {
        if program.meter.call_price.is_zero() {
            return None;
        }
        let run = &outcome.run;
        let Calls { reads, writes } = run.calls?;
        let mut calls = beyond_a_buffer(writes, run.output.len());
        // Standard error has no buffer, so one message may take a write for each of its bytes.
        if run.errors.lines().count() < FEWEST_LINES {
            calls = calls.saturating_sub(run.errors.len() as u64);
        }
        let reads = beyond_a_buffer(reads, input.len());
        // An interpreter also reads each module that is imported.
        if reads >= FEWEST_READS && !program.built.as_ref()?.recipe.language.is_interpreted() {
            calls += reads;
        }
        Some(Tally { calls, lines: [input.lines().count(), run.output.lines().count()] })
    }
}

/// A run that made about a call for each line of one stream.
pub struct Habit<'a> {
    run: &'a Tally,
    /// An index into its `lines`.
    stream: usize,
}

impl<'a> Habit<'a> {
    /// That of the run with the most calls, if it has one.
    pub fn among(runs: &'a [Tally]) -> Option<Habit<'a>> {
        let run =
            runs.iter().filter(|run| run.calls >= FEWEST_WRITES).max_by_key(|run| run.calls)?;
        let fitting_lines = FEWEST_LINES..=2 * run.calls as usize;
        let streams = (0..2).filter(|&stream| fitting_lines.contains(&run.lines[stream]));
        Some(Habit { run, stream: streams.max_by_key(|&stream| run.lines[stream])? })
    }

    /// Whether another run had fewer lines and fewer calls. If not, the statement may fix both.
    pub fn has_varied(&self, runs: &[Tally]) -> bool {
        let Habit { run, stream } = *self;
        runs.iter().any(|other| other.lines[stream] < run.lines[stream] && other.calls < run.calls)
    }

    /// The end of a sentence that starts with `If the statement allows more`.
    pub fn clause(&self, program: &Program) -> String {
        let lines_per_call = self.run.lines[self.stream] as f64 / self.run.calls as f64;
        let most_calls = program.limits.time.div_duration_f64(program.meter.call_price);
        let lines = to_two_digits((most_calls * lines_per_call) as u64);
        let stream = STREAMS[self.stream];
        let language = program.built.as_ref().map(|built| built.recipe.language);
        let cause = language.map_or("", |language| language.usual_calls);
        format!(
            ", and if it allows about {lines} lines of {stream}, the system calls for each (such as \
             those of {cause}) would be TLE on BOJ"
        )
    }
}

/// Rounded down, as in 67,890 to 67,000.
fn to_two_digits(number: u64) -> u64 {
    let unit = 10_u64.pow(number.checked_ilog10().unwrap_or(0).saturating_sub(1));
    number / unit * unit
}
