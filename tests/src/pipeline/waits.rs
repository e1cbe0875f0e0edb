//! How long a folder's program is waited for, where that depends on its task.

use super::input::Source;
use crate::build::Helper;
use crate::{Fault, Result};
use std::time::Duration;

/// A reference may be a brute force, so its full time is this many times a solution's.
const GENEROSITY: u32 = 10;
/// A brief wait is a solution's time, but at least this.
const LEAST_BRIEF_TIME: Duration = Duration::from_secs(5);
const SHORTEST_TIME: Duration = Duration::from_secs(1);

/// How much a reference's answer is worth waiting for.
#[derive(Clone, Copy, PartialEq)]
pub enum Wait {
    /// No other is likely to answer.
    Full,
    /// Another has answered, or may.
    Brief,
}

/// A small input is not worth a long wait, since another is likely to serve sooner. A reference
/// that `has_been_slow` for one is likely to be so again.
pub fn for_a_reference(
    reference: &Helper,
    source: Source,
    wait: Wait,
    has_been_slow: bool,
) -> Result<Duration, Fault> {
    match (source, wait) {
        (Source::Small, _) if has_been_slow => Ok(shortest(reference)),
        (Source::Small, _) | (_, Wait::Brief) => brief(reference),
        (Source::Stored | Source::FullSize, Wait::Full) => full(reference),
    }
}

pub fn for_a_generator(generator: &Helper, source: Source) -> Result<Duration, Fault> {
    match source {
        Source::FullSize => full(generator),
        Source::Small | Source::Stored => Ok(generator.usual_time()),
    }
}

/// For a program that has been too slow before.
pub fn shortest(helper: &Helper) -> Duration {
    helper.or_time_limit(SHORTEST_TIME)
}

fn brief(helper: &Helper) -> Result<Duration, Fault> {
    Ok(helper.or_time_limit(helper.time_of_a_solution()?.max(LEAST_BRIEF_TIME)))
}

fn full(helper: &Helper) -> Result<Duration, Fault> {
    Ok(helper.usual_time().max(GENEROSITY * helper.time_of_a_solution()?))
}
