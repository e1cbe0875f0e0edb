//! `stress`: compares a solution with the reference, until it fails.

mod counterexample;
mod memory_errors;
mod search;

use super::contestant::Contestant;
use super::{ability, coverage};
use crate::catalog::strays::{self, Stray};
use crate::examiners::trial::Trial;
use crate::settings::Settings;
use crate::terminal::{paint, say};
use crate::{examiners, Result};
use std::hash::{BuildHasher, RandomState};
use std::sync::atomic::Ordering::Relaxed;

pub fn run(settings: &Settings) -> Result<bool> {
    let seed = settings.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000);
    let mut all_passed = true;
    strays::passed_over(settings.task.as_ref()).iter().for_each(skip);
    for task in settings.tasks() {
        let examiner = &*examiners::of(&task, settings)?;
        // What is not used may be the very thing that is missing.
        let mut strays = strays::find(&task);
        strays.retain(|stray| stray.concerns_stress);
        let able = examiner.can_stress().inspect_err(|_| strays.iter().for_each(skip));
        let Some(()) = ability::or_skip(able, &task, settings)? else { continue };
        let Some(contestant) = Contestant::announce(&task, examiner, settings)? else {
            all_passed = false;
            continue;
        };
        strays.iter().for_each(skip);
        say(format!("  SEED={seed}"));
        let cases = examiner.prepare_to_stress()?;
        let trial = &Trial::new(examiner, &contestant.program, seed);
        let (stored, have_passed) =
            search::stored_cases(trial, &cases, settings.solution.is_some())?;
        all_passed &= have_passed;
        let failure = search::generated_inputs(trial, search::worst(stored), settings.count)?;
        let ending = match failure {
            Some(failure) => {
                all_passed = false;
                Some(counterexample::report(&task, &contestant, trial, failure)?)
            }
            None => have_passed.then(|| coverage::describe(examiner, trial.largest.load(Relaxed))),
        };
        // These wait for other builds, so they follow the verdicts.
        contestant.say_late_note();
        if let Some(sanitizer) = contestant.sanitizer() {
            memory_errors::warn(&task, examiner, sanitizer, seed)?;
        }
        examiner.remarks().iter().for_each(|remark| say(format!("  note: {remark}")));
        ending.iter().for_each(say);
    }
    Ok(all_passed)
}

fn skip(Stray { name, reason, .. }: &Stray) {
    say(format!("  {} {name} {reason}", paint("SKIP", true)));
}
