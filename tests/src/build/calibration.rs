//! Sets a solution's meter, by running an empty program that is built in the same way.

use super::meter::{Meter, CALL_PRICE};
use super::program::Program;
use super::recipe::Recipe;
use super::standards;
use crate::languages::Measure;
use crate::process::{Report, Request};
use crate::{Fault, Result};
use std::time::Duration;

const UNTRACED: &str = "it cannot be traced here, so memory that it reserves but never touches \
    is not counted, though BOJ counts that";
const UNCOUNTED: &str = "this system does not count its reads and writes, so the time that they \
    take on BOJ is left out";

/// Builds a solution whose figures are the judge's. The empty program is built meanwhile.
pub fn metered(recipe: &Recipe) -> Result<Program, Fault> {
    let Some(counting) = recipe.terms().counting else { return standards::as_the_judge(recipe) };
    let is_traced = counting.measure == Measure::AddressSpaceAndCalls;
    if is_traced && !cfg!(target_os = "linux") {
        return standards::as_the_judge(recipe);
    }
    let (program, empty) = std::thread::scope(|scope| {
        let empty = scope.spawn(|| run_empty(recipe, is_traced));
        (standards::as_the_judge(recipe), empty.join().expect("a build does not panic"))
    });
    let mut program = program?;
    let empty = empty?;
    program.meter = Meter {
        empty_on_the_judge: counting.empty_kilobytes << 10,
        empty_resident: empty.memory.unwrap_or(0),
        empty_address_space: empty.reserved.peak,
        empty_calls: empty.calls,
        call_price: if is_traced { CALL_PRICE } else { Duration::ZERO },
        gaps: Vec::new(),
    };
    if !is_traced {
        return Ok(program);
    }
    let environment = &mut program.runner.launch.environment;
    match empty.reserved.peak {
        // Or glibc would reserve 128 MiB for each thread, of which we have no figure from BOJ.
        Some(_) => environment.add_unless_given("MALLOC_ARENA_MAX", "1"),
        None => program.meter.gaps.push(UNTRACED),
    }
    match empty.calls {
        // This has start.py count the call that CPython makes in `input()`.
        Some(_) => environment.add_unless_given("JUDGE_COUNTS_INPUT", "1"),
        None => program.meter.gaps.push(UNCOUNTED),
    }
    Ok(program)
}

/// For the benchmark, whose times no tracer and no charge may touch.
pub fn untraced(recipe: &Recipe) -> Result<Program, Fault> {
    match recipe.terms().counting.map(|counting| counting.measure) {
        Some(Measure::AddressSpaceAndCalls) => standards::as_the_judge(recipe),
        _ => metered(recipe),
    }
}

fn run_empty(recipe: &Recipe, is_traced: bool) -> Result<Report, Fault> {
    let empty = standards::as_the_judge(&recipe.empty())?;
    let counts_calls = can_count_calls();
    let run = |is_traced: bool| {
        let usual = Request::new(empty.limits, empty.limits.time);
        empty.run("", Request { is_traced, counts_calls, ..usual }, "an empty program")
    };
    let report = run(is_traced)?;
    // Some programs cannot bear a tracer, such as those that are built with a leak sanitizer.
    if is_traced && report.crash.is_some() {
        return run(false);
    }
    Ok(report)
}

/// Whether a write that is known to be made is counted. Under gVisor the count stays at 0.
fn can_count_calls() -> bool {
    let echo = Program::command("echo", &[]);
    let request = Request { counts_calls: true, ..Request::new(echo.limits, echo.limits.time) };
    let run = echo.run("", request, "a shell");
    run.is_ok_and(|run| run.calls.is_some_and(|calls| calls.writes > 0))
}
