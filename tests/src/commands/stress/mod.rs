//! `stress`: compares a solution with the reference, until it fails.

mod counterexample;
mod memory_errors;
mod search;

use self::search::{worst, Search};
use super::contestant::Contestant;
use crate::catalog::strays::{self, Stray};
use crate::catalog::tasks::Task;
use crate::settings::Settings;
use crate::terminal::{paint, say};
use crate::{examiners, Result};
use std::hash::{BuildHasher, RandomState};

pub fn run(settings: &Settings) -> Result<bool> {
    let seed = settings.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000);
    let mut all_passed = true;
    strays::passed_over(settings.task.as_ref()).iter().for_each(skip);
    for (task, ()) in super::able(settings, Task::can_stress)? {
        let Some(contestant) = Contestant::announce(&task, settings)? else {
            all_passed = false;
            continue;
        };
        strays::find(&task).iter().filter(|stray| stray.role.is_some()).for_each(skip);
        say(format!("  SEED={seed}"));
        let examiner = &*examiners::of(&task, settings);
        examiner.prepare_to_generate()?;
        let search = Search { examiner, program: &contestant.program, seed };
        if let Some(sanitizer) = &contestant.sanitizer {
            memory_errors::warn(&task, examiner, sanitizer, seed)?;
        }
        let mut failure = search.small_inputs(settings.count)?;
        if task.problem.is_none() {
            failure = failure.map(|first| search.shortest_after(first));
        }
        examiner.remarks().iter().for_each(|remark| say(format!("  note: {remark}")));
        // A close call on an input that is next to no work says more than a large one could.
        let is_heavy = |text: &str| task.problem.is_some_and(|problem| !problem.is_light(text));
        if failure.as_ref().is_none_or(|it| it.is_close_call() && is_heavy(&it.input.text)) {
            failure = worst(failure.into_iter().chain(search.full_size_inputs()?));
        }
        if let Some(failure) = failure {
            counterexample::report(&task, &contestant, failure, seed)?;
            all_passed = false;
        }
    }
    Ok(all_passed)
}

fn skip(Stray { name, reason, .. }: &Stray) {
    say(format!("  {} {name} {reason}", paint("SKIP", true)));
}
