//! What a pass does not show.

use crate::examiners::examiner::Examiner;

/// For the end of a pass whose `largest` input had that many bytes.
pub fn describe(examiner: &dyn Examiner, largest: usize) -> String {
    let gap = examiner.gap().map_or(String::new(), |gap| format!("\n{gap}"));
    format!("The largest input tried had {largest} bytes.{gap}")
}
