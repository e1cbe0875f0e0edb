//! Inputs and answers from a [`Problem`].

use super::examiner::{Examiner, NoVerdict, Stored};
use super::input::{Failure, Input};
use super::investigation;
use crate::build::program::Program;
use crate::catalog::cases::{self, Case};
use crate::judges::{Judge, Limits};
use crate::judging::comparison::is_alike;
use crate::judging::referee::Referee;
use crate::judging::verdict::Verdict;
use crate::problems::diagnosis::Mistake;
use crate::problems::{Problem, Shape};
use crate::process::budget::Budget;
use crate::random::Random;
use crate::terminal::{clip, shell_word};
use crate::{checkout, Result};

pub struct BuiltIn {
    problem: &'static dyn Problem,
    referee: Referee<'static>,
}

impl BuiltIn {
    pub fn new(problem: &'static dyn Problem, judge: Judge) -> BuiltIn {
        BuiltIn { problem, referee: Referee { judge, is_special: false, checker: None } }
    }

    fn verified(&self, text: String, maker: Option<String>, about: &'static str) -> Result<Input> {
        self.problem
            .verify(&text)
            .map_err(|reason| format!("a generator broke the statement: {reason}"))?;
        Ok(Input { text, maker, about, answer: None })
    }
}

impl Examiner for BuiltIn {
    fn limits(&self, judge: Option<Judge>) -> Result<Limits> {
        let stricter = |one: Limits, other: Limits| Limits {
            time: one.time.min(other.time),
            memory: one.memory.min(other.memory),
        };
        let listed =
            self.problem.listings().iter().filter(|it| judge.is_none_or(|judge| it.judge == judge));
        let (name, judge) = (self.problem.name(), judge.unwrap_or_default().name());
        listed
            .map(|it| it.limits)
            .reduce(stricter)
            .ok_or(format!("{name} is not on {judge}; leave JUDGE out"))
    }

    fn assumed_limits(&self) -> [bool; 2] {
        [false, false]
    }

    fn referee(&self) -> &Referee<'_> {
        &self.referee
    }

    fn stored(&self, case: &Case, is_foreign: bool) -> Stored {
        let input = case.read_input()?;
        let stored = case.answer.as_deref().map(cases::read_answer).transpose()?;
        let tidy = self.problem.tidy(&input)?;
        // First, since a case beyond the limits may be too much for the reference.
        if let (true, Err(reason)) = (is_foreign, self.problem.check_promises(&tidy)) {
            return Err(NoVerdict::Skipped(format!("no judge would send this: {reason}")));
        }
        let right = self.problem.answer(&tidy);
        if let (Some(path), Some(stored)) = (&case.answer, &stored) {
            if !is_alike(stored, &right) {
                let stored = stored.split_whitespace().collect::<Vec<_>>().join(" ");
                let (path, stored) = (checkout::show(path), clip(&stored, 100));
                let reason = format!("{path} has {stored}, but the reference gives {right}");
                return Err(format!("the answer file is wrong: {reason}").into());
            }
        }
        Ok((if is_foreign { tidy } else { input }, stored.unwrap_or(right)))
    }

    fn is_solver_tested(&self) -> bool {
        true
    }

    fn counts(&self) -> (usize, usize) {
        (self.problem.stress_count(), self.problem.shapes().len())
    }

    fn small_input(&self, seed: u64, index: usize, _: &Budget) -> Result<Input> {
        let text = self.problem.small_input(index, &mut Random::new(seed, index));
        self.verified(text, None, self.problem.why_small_input_is_slow())
    }

    fn full_size_input(&self, seed: u64, index: usize) -> Result<Input> {
        let Shape { name, about, generate } = self.problem.shapes()[index];
        self.verified(generate(&mut Random::new(seed, index)), Some(name.into()), about)
    }

    fn reference_answer(&self, input: &str, _: &Budget) -> Result<String> {
        Ok(self.problem.answer(input))
    }

    fn legality(&self) -> &'static str {
        "This input is legal: it keeps to the statement's limits."
    }

    fn why_slow_though_light(&self, input: &str) -> Option<&'static str> {
        self.problem.is_light(input).then(|| self.problem.why_small_input_is_slow())
    }

    fn draw(&self, input: &str) -> Option<String> {
        Some(self.problem.draw(input))
    }

    fn investigate(
        &self,
        program: &Program,
        _: u64,
        failure: &mut Failure,
    ) -> Result<Option<&'static Mistake>> {
        investigation::shrink_and_diagnose(self.problem, &self.referee, program, failure)
    }

    fn next_steps(&self, case: &str, _: Verdict, again: &dyn Fn(&str) -> String) -> Option<String> {
        Some(format!(
            "To find a small input that fails, and the mistake if it is a common one:\n  {}\n\
             To see the right answer drawn:\n  make explain PROBLEM={} CASE={}",
            again("stress"),
            self.problem.name(),
            shell_word(case)
        ))
    }
}
