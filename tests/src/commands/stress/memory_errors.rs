//! The end of a stress run for C and C++: a few inputs under the sanitizers.

use crate::catalog::cases::{self, Case};
use crate::catalog::tasks::Task;
use crate::examiners::examiner::Examiner;
use crate::judging::sanitizer::Sanitizer;
use crate::process::budget::Budget;
use crate::terminal::say;
use crate::Result;
use std::collections::BTreeMap;
use std::time::Duration;

const SMALL_INPUTS: usize = 60;
const WORK: Duration = Duration::from_secs(3);

/// Runs the samples and the first small inputs. No verdict depends on it.
pub fn warn(task: &Task, examiner: &dyn Examiner, sanitizer: &Sanitizer, seed: u64) -> Result<()> {
    let (mut by_place, budget) = (BTreeMap::new(), Budget::new(WORK));
    let samples = cases::find(task).into_iter().filter(Case::is_sample);
    let samples =
        samples.filter_map(|case| Some((examiner.stored(&case, true).ok()?.0, case.name)));

    let generated = (0..SMALL_INPUTS.min(examiner.counts().0)).map_while(|at| {
        Some((
            examiner.small_input(seed, at, &budget).ok()?.text,
            format!("small input {}", at + 1),
        ))
    });
    for (input, name) in samples.chain(generated).take_while(|_| !budget.is_spent()) {
        let (findings, run) = sanitizer.findings(&input)?;
        for finding in findings {
            by_place.entry(finding.place).or_insert(format!("{} (on {name})", finding.what));
        }
        budget.pay_for_run(&run);
    }
    by_place.iter().for_each(|(place, what)| say(format!("  warning: {place}: {what}")));
    Ok(())
}
