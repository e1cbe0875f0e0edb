//! Words the fault for two texts of which either may be right.

use super::reference_program::ReferenceProgram;
use crate::judging::difference;
use crate::Fault;

/// The `ending` follows the two texts, so it is empty or starts with a line end.
pub fn undecided(reason: &str, expected: &str, actual: &str, ending: &str) -> Fault {
    let difference = difference::first(expected, actual);
    Fault::Undecided(format!("no verdict: {reason}\n{difference}{ending}"))
}

/// For two references, each with its answer.
pub fn dispute(reason: &str, sides: [(&ReferenceProgram, &str); 2], ending: &str) -> Fault {
    let [(first, expected), (second, actual)] = sides;
    let ending = format!(
        "\nthe expected answer is from {}\nthe actual one is from {}{ending}",
        first.helper.name, second.helper.name
    );
    undecided(reason, expected, actual, &ending)
}
