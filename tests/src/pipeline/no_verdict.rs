//! Words the fault for two texts of which either may be right.

use crate::judging::difference;
use crate::Fault;

/// The `ending` follows the two texts, so it is empty or starts with a line end.
pub fn undecided(reason: &str, expected: &str, actual: &str, ending: &str) -> Fault {
    let difference = difference::first(expected, actual);
    Fault::Undecided(format!("no verdict: {reason}\n{difference}{ending}"))
}
