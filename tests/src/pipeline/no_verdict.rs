//! Words the fault for two texts of which either may be right.

use super::reference_program::ReferenceProgram;
use crate::judging::{difference, Outcome};
use crate::terminal::wrap;
use crate::{Doubt, Fault};

const WHY_A_TIE_IS_OPEN: &str = "Right programs may round a tie either way, and print a zero with \
    or without its sign, so the judge cannot know. Work the input out. If it is no tie, or the \
    statement says how to round one, add it as a case with the right answer, which then decides. \
    A checker with a tolerance gets past ties, but passes wrong rounding too.";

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

/// For an output that may differ from a reference's answer only by a tie in rounding.
pub fn tie(outcome: &Outcome) -> Fault {
    let reason = "it differs only by one in a last decimal, or by the reference's negative zero";
    let texts = both_texts(reason, &outcome.expected, &outcome.run.output);
    let origin = outcome.line_on_the_answerer();
    Fault::Undecided(Doubt::Tie, format!("{texts}{origin}\n{}", wrap(WHY_A_TIE_IS_OPEN)))
}

fn both_texts(reason: &str, expected: &str, actual: &str) -> String {
    format!("no verdict: {reason}\n{}", difference::first(expected, actual))
}
