//! Advice to a program whose system calls cost it much on BOJ.

use crate::build::meter::CALL_PRICE;
use crate::build::Program;
use crate::judging::Outcome;
use crate::languages::FewerCalls;
use crate::process::{Calls, Report};
use crate::terminal::wrap;

/// A buffer takes at least so many bytes for each call that it needs.
const SMALLEST_BUFFER: usize = 1024;
/// Fewer reads than these show no habit. A buffer that starts small grows in a dozen.
pub const FEWEST_READS: u64 = 32;
/// Where calls are not charged, so many writes are worth a word. Solvers report TLE on BOJ for
/// node's `console.log` with at most 10,000 lines (10828).
const VERY_MANY_WRITES: u64 = 2000;

const THROUGH_A_BUFFER: FewerCalls =
    FewerCalls { words: "read the input in large pieces, through a buffer.", code: &[] };

/// The calls that a buffer would not have needed for so many bytes.
pub fn beyond_a_buffer(calls: u64, bytes: usize) -> u64 {
    calls.saturating_sub((bytes / SMALLEST_BUFFER) as u64)
}

/// For a run that has not failed, if its calls may yet make it too slow on BOJ.
pub fn for_a_pass(program: &Program, outcome: &Outcome) -> Option<String> {
    let Outcome { run, waived_charge, .. } = outcome;
    if !outcome.would_be_near(program.limits.time) || program.meter.call_price.is_zero() {
        return for_uncharged_writes(program, run);
    } else if waived_charge.is_zero() || outcome.has_barely_passed() {
        return for_the_charge(program, outcome);
    }
    let reason = format!(
        "A generator may print more lines than BOJ's tests have, so its inputs are judged by the \
         measured time. On one of them, BOJ would add about {} ms for {} system calls.",
        waived_charge.as_millis(),
        run.calls?.total()
    );
    with_remedy(&reason, program, run)
}

/// For a run at or over its limit, if its calls would take most of its time on BOJ, or have decided
/// its verdict.
pub fn for_the_charge(program: &Program, outcome: &Outcome) -> Option<String> {
    let Outcome { run, waived_charge, .. } = outcome;
    if run.charge + *waived_charge <= run.time && !outcome.is_slow_only_by_the_charge() {
        return None;
    }
    let price = CALL_PRICE.as_micros();
    with_remedy(&format!("BOJ takes about {price} µs for each system call."), program, run)
}

/// For a run that is not charged for its calls, if it wrote very many lines one by one.
pub fn for_uncharged_writes(program: &Program, run: &Report) -> Option<String> {
    let writes = run.calls?.writes;
    let is_charged = !program.meter.call_price.is_zero();
    if is_charged || beyond_a_buffer(writes, run.output.len()) < VERY_MANY_WRITES {
        return None;
    }
    let reason = format!("It made {writes} writes, and solvers report TLE on BOJ for one a line.");
    with_remedy(&reason, program, run)
}

fn with_remedy(reason: &str, program: &Program, run: &Report) -> Option<String> {
    // No buffer helps a program that prints without end.
    if run.is_output_cut {
        return None;
    }
    let language = program.built.as_ref()?.recipe.language;
    let Calls { reads, writes } = run.calls?;
    let is_reading = reads > writes.max(FEWEST_READS) && !language.is_interpreted();
    let FewerCalls { words, code } =
        if is_reading { THROUGH_A_BUFFER } else { language.fewer_calls };
    let has_logged = !is_reading && !run.errors.is_empty();
    let first = if has_logged { "write nothing to standard error; " } else { "" };
    let mut text = wrap(&format!("{reason} To make fewer, {first}{words}"));
    for line in code {
        text += &format!("\n  {line}");
    }
    Some(text)
}
