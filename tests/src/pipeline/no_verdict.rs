//! Words the fault for two texts of which either may be right.

use super::reference_program::ReferenceProgram;
use crate::judging::difference;
use crate::{Doubt, Fault};

/// The `ending` follows the two texts, so it is empty or starts with a line end.
pub fn undecided(reason: &str, expected: &str, actual: &str, ending: &str) -> Fault {
    Fault::Undecided(Doubt::Answer, both_texts(reason, expected, actual) + ending)
}

/// The same for two references, each with its answer.
pub fn dispute(reason: &str, sides: [(&ReferenceProgram, &str); 2], ending: &str) -> Fault {
    let [(first, expected), (second, actual)] = sides;
    let words = format!(
        "{}\nthe expected answer is from {}\nthe actual one is from {}{ending}",
        both_texts(reason, expected, actual),
        first.helper.name,
        second.helper.name
    );
    Fault::Undecided(Doubt::Dispute, words)
}

fn both_texts(reason: &str, expected: &str, actual: &str) -> String {
    format!("no verdict: {reason}\n{}", difference::first(expected, actual))
}
