//! Reads or generates an input, with its stored answer if it has one.

use super::input::{Input, Place, Source, StoredAnswer};
use super::problem::{Generator, Problem};
use super::waits;
use crate::catalog::layout::answer_beside;
use crate::catalog::{cases, Case};
use crate::random::Random;
use crate::{checkout, text, Fault, Result};
use std::path::Path;

/// A reference must print something, and a checker refuse something, on one of so many inputs.
const MOST_PROBES: usize = 50;

impl StoredAnswer {
    fn read(path: &Path) -> Result<StoredAnswer, Fault> {
        let text = cases::read_answer(path).map_err(Fault::Case)?;
        Ok(StoredAnswer { file: checkout::show(path), text })
    }
}

impl Problem<'_> {
    pub fn input(&self, place: Place) -> Result<Input, Fault> {
        let Place(source, index) = place;
        let random = &mut Random::new(self.seed, index);
        let text = match self.generator(place) {
            None => return self.stored(&self.cases[index]),
            Some(Generator::BuiltIn(generate)) => generate(index, random),
            Some(Generator::Shape(shape)) => (shape.generate)(random),
            Some(Generator::Program(helper)) => {
                let time = waits::for_a_generator(helper, source)?;
                text::with_plain_line_ends(&helper.output(self.seed_for(place).as_slice(), time)?)
            }
        };
        let mut input = Input { title: self.title(place), source, text, ..Input::default() };
        if let Some(Err(reason)) = self.built_in.map(|built_in| built_in.verify(&input.text)) {
            return Err(Fault::Helper(format!("a generator broke the statement: {reason}")));
        }
        if let (Source::FullSize, Some(Generator::Program(helper))) =
            (source, self.generator(place))
        {
            input.answer =
                answer_beside(helper.path).as_deref().map(StoredAnswer::read).transpose()?;
        }
        if input.answer.is_none() {
            input.answer = self.answer_stored_for(&input);
        }
        Ok(input)
    }

    /// The answer of a stored case that has this very input, so that both get one verdict.
    fn answer_stored_for(&self, input: &Input) -> Option<StoredAnswer> {
        let by_input = self.answers_by_input.get_or_init(|| {
            self.stored_inputs().filter_map(|input| Some((input.text, input.answer?))).collect()
        });
        // If it is wrong, that is reported with its own case.
        by_input.get(&input.text).filter(|stored| self.admit(input, stored).is_ok()).cloned()
    }

    /// The stored cases that can be read, whatever CASE says. The others are reported when they are judged.
    pub fn stored_inputs(&self) -> impl Iterator<Item = Input> + '_ {
        cases::find(self.task).into_iter().flat_map(|case| self.stored(&case))
    }

    /// The small inputs one after the other, until a generator fails.
    pub fn small_inputs(&self) -> impl Iterator<Item = Input> + '_ {
        let count = if self.small.is_empty() { 0 } else { usize::MAX };
        (0..count).map_while(|index| self.input(Place(Source::Small, index)).ok())
    }

    /// The inputs on which a folder's program is tried, if it may do the same whatever it gets.
    pub(super) fn probes(&self) -> impl Iterator<Item = Input> + '_ {
        self.stored_inputs().chain(self.small_inputs()).take(MOST_PROBES)
    }

    /// Reads a stored case. Somebody's solution gets only what a judge would send.
    pub fn stored(&self, case: &Case) -> Result<Input, Fault> {
        let saved = case.input.as_deref().map_or(Ok(String::new()), text::read);
        let saved = saved.map_err(Fault::Case)?;
        let text = match self.built_in {
            Some(built_in) => (built_in.tidy)(&saved).map_err(Fault::Case)?,
            None => text::with_plain_line_ends(&saved),
        };
        if let Some(built_in) = self.built_in.filter(|_| self.has_guest()) {
            let skipped =
                |reason: String| Fault::Skipped(format!("no judge would send this: {reason}"));
            (built_in.check_promises)(&text).map_err(skipped)?;
        }
        let answer = case.answer.as_deref().map(StoredAnswer::read);
        let untidy = (!self.has_guest()).then_some(saved);
        let title = format!("{} {}", self.kind_of(Source::Stored), case.name);
        Ok(Input { title, source: Source::Stored, answer: answer.transpose()?, text, untidy })
    }
}
