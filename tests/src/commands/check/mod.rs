//! `check`: a verdict for each stored case, or for CASE alone.

mod failed_cases;

use self::failed_cases::Failures;
use super::contestant::Contestant;
use super::coverage;
use crate::catalog::cases::{self, Case};
use crate::catalog::strays::{self, Stray};
use crate::examiners::examiner::{Examiner, NoVerdict};
use crate::judging::referee::patience_with;
use crate::judging::verdict::Verdict;
use crate::settings::Settings;
use crate::terminal::{excerpt, paint, say};
use crate::{examiners, parallel, Result};

#[derive(Default)]
struct Tally {
    passed: usize,
    failed: usize,
}

/// What a line of the report says of a case.
#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Judged(Verdict),
    NotCompiled,
    Bad,
    Skipped,
}

impl Tally {
    fn report(&mut self, mark: Mark, name: &str, remark: &str) {
        let code = match mark {
            Mark::Judged(verdict) => verdict.code(),
            Mark::NotCompiled => "CE",
            Mark::Bad => "BAD",
            Mark::Skipped => "SKIP",
        };
        let has_passed = mark == Mark::Judged(Verdict::Accepted);
        let is_good = has_passed || mark == Mark::Skipped;
        say(format!("  {} {name} {remark}", paint(&format!("{code:4}"), is_good)).trim_end());
        self.passed += usize::from(has_passed);
        self.failed += usize::from(!is_good);
    }

    fn report_strays(&mut self, strays: &[Stray]) {
        for Stray { name, reason, is_fault, .. } in strays {
            self.report(if *is_fault { Mark::Bad } else { Mark::Skipped }, name, reason);
        }
    }
}

pub fn run(settings: &Settings) -> Result<bool> {
    let (mut tally, mut next_steps) = (Tally::default(), Vec::new());
    for task in settings.tasks() {
        let (cases, strays) = match &settings.case {
            Some(name) => (vec![cases::named(settings.only_task("CASE")?, name)?], Vec::new()),
            None => (cases::find(&task), strays::find(&task)),
        };
        let examiner = &*examiners::of(&task, settings)?;
        let stress = (examiner.counts() != (0, 0)).then(|| settings.repeated_for("stress", &task));
        let contestant = Contestant::announce(&task, examiner, settings)?;
        let width = cases.iter().map(|case| case.name.chars().count()).max().unwrap_or(0);
        let (passed_before, failed_before) = (tally.passed, tally.failed);
        let mut report = |case: &Case, mark: Mark, remark: &str| {
            tally.report(mark, &format!("{:width$}", case.name), remark);
        };
        let (first_failure, largest) = match &contestant {
            Some(contestant) => judge_all(examiner, contestant, &cases, settings, &mut report)?,
            None => {
                cases.iter().for_each(|case| report(case, Mark::NotCompiled, ""));
                (None, 0)
            }
        };
        if (tally.passed, tally.failed) == (passed_before, failed_before) {
            let mut remedy = format!("put NAME.in and NAME.out in {}", task.place());
            remedy.extend(stress.iter().map(|stress| format!(", or run {stress}")));
            tally.report(
                Mark::Bad,
                "no case to run:",
                if cases.is_empty() { &remedy } else { "all were skipped" },
            );
        }
        contestant.iter().for_each(Contestant::say_late_note);
        tally.report_strays(&strays);
        let is_untested = settings.solution.is_some() || !examiner.is_solver_tested();
        if let Some((case, verdict)) = first_failure {
            let steps = examiner
                .next_steps(&case, verdict, &|command| settings.repeated_for(command, &task));
            next_steps.extend(steps.map(|steps| format!("\n{steps}\n")));
        } else if is_untested && tally.failed == failed_before {
            next_steps.push(coverage::describe(examiner, largest));
            next_steps.extend(stress.map(|stress| after_a_pass(examiner, &stress)));
        }
    }
    if settings.case.is_none() {
        tally.report_strays(&strays::passed_over(settings.task.as_ref()));
    }
    // The summary stays the last line, where scripts look for it.
    next_steps.iter().for_each(say);
    say(format!("{} passed, {} failed", tally.passed, tally.failed));
    Ok(tally.failed == 0)
}

/// What the verdict does not cover.
fn after_a_pass(examiner: &dyn Examiner, stress: &str) -> String {
    let untried =
        if examiner.counts().1 > 0 { "Generated large inputs" } else { "Generated inputs" };
    format!("{untried} were not tried; for those, run: {stress}")
}

/// Gives the first failure, and the bytes of the largest input.
fn judge_all(
    examiner: &dyn Examiner,
    contestant: &Contestant,
    mut cases: &[Case],
    settings: &Settings,
    report: &mut dyn FnMut(&Case, Mark, &str),
) -> Result<(Option<(String, Verdict)>, usize)> {
    let (program, mut failures) = (&contestant.program, Failures::new(contestant, examiner));
    // One clear TLE shows that there is no close call to wait for. The other cases then end at
    // the limit and share the cores, which more than makes up for that wait.
    let (mut is_hopeless, mut largest) = (false, 0);
    while !cases.is_empty() {
        let size = if is_hopeless { parallel::threads().min(cases.len()) } else { 1 };
        let patience = if is_hopeless { program.limits.time } else { patience_with(program) };
        let runs = parallel::map(size, |at| {
            (
                examiner.judge_stored(&cases[at], program, settings.solution.is_some(), patience),
                true,
            )
        });
        for (case, run) in cases.iter().zip(runs) {
            let (input, outcome) = match run? {
                Ok(judged) => judged,
                Err(no_verdict) => {
                    let (mark, reason) = match no_verdict {
                        NoVerdict::Bad(reason) => {
                            (Mark::Bad, failures.describe_fault(&case.name, &reason))
                        }
                        NoVerdict::Skipped(reason) => (Mark::Skipped, reason),
                    };
                    report(case, mark, &reason);
                    continue;
                }
            };
            largest = largest.max(input.len());
            is_hopeless |= outcome.verdict == Verdict::TimeLimit && outcome.run.was_stopped;
            // First, since the details may need another build.
            report(case, Mark::Judged(outcome.verdict), &outcome.cost());
            let mut details = String::new();
            if case.answer.is_none() {
                details += "no answer file: judged by the reference\n";
            }
            details += &match outcome.is_accepted() {
                true => outcome.ending(),
                false => failures.describe(&case.name, &input, &outcome)?,
            };
            if !details.is_empty() {
                say(excerpt(details.trim_end(), 7, usize::MAX));
            }
        }
        cases = &cases[size..];
    }
    Ok((failures.first, largest))
}
