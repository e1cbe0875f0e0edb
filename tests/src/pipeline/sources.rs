//! A problem's three sources of inputs: how many each has, what makes them, and what they are called.

use super::input::{Place, Source};
use super::problem::{Generator, Problem};
use crate::parallel;
use crate::random::Random;

/// How many small inputs a stress run takes from a folder's generators by default.
const SMALL_INPUTS: usize = 2000;
/// So that a generator may read its seed as an `int`.
const LARGEST_SEED: usize = i32::MAX as usize;

impl Problem<'_> {
    pub fn count(&self, source: Source) -> usize {
        let usual = self.built_in.map_or(SMALL_INPUTS, |built_in| built_in.small_count);
        match source {
            Source::Stored => self.cases.len(),
            Source::Small if self.small.is_empty() => 0,
            Source::Small => self.settings.count.unwrap_or(usual),
            Source::FullSize => self.full_size.len(),
        }
    }

    /// Builds side by side what the first verdict on that source will need. A failure shows when
    /// that program is used.
    pub fn build_helpers(&self, source: Source) {
        let mut helpers = Vec::new();
        if source == Source::Small {
            helpers.extend(self.small.iter().filter_map(Generator::helper));
            helpers.extend(self.referee.checker.as_ref().map(|checker| &checker.0));
        }
        let lacks_an_answer = self.cases.first().is_some_and(|case| case.answer.is_none());
        if lacks_an_answer || self.confirms_every_answer || source == Source::Small {
            // testcase.ac's answers alone, but one's own is checked by all the others.
            let is_own = self.reference_programs().all(|program| program.is_own);
            let asked = self.reference_programs().take(if is_own { usize::MAX } else { 1 });
            helpers.extend(asked.map(|program| &program.helper));
        }
        parallel::map_until(helpers.len(), |at| helpers[at].program(), Result::is_err);
    }

    /// The inputs of a `generator*` are for finding wrong answers, and its author chooses their
    /// number of lines freely. So a run on one is judged by its measured time.
    pub(super) fn charges_for_calls_on(&self, source: Source) -> bool {
        source != Source::Small || self.built_in.is_some()
    }

    /// What one input of that source is called.
    pub fn kind_of(&self, source: Source) -> &'static str {
        match source {
            Source::Stored => "stored case",
            Source::Small => "small input",
            Source::FullSize if self.built_in.is_some() => "full-size input",
            // Nothing tells whether a `singlegen*` comes near the statement's limits.
            Source::FullSize => "fixed input",
        }
    }

    /// What a report calls the input at `place`, as in `stored case samples/1`.
    pub fn title(&self, place: Place) -> String {
        let Place(source, index) = place;
        let kind = self.kind_of(source);
        let numbered = format!("{kind} {0} (COUNT={0} reaches it)", index + 1);
        match self.generator(place) {
            None => format!("{kind} {}", self.cases[index].name),
            Some(Generator::BuiltIn(_)) => numbered,
            Some(Generator::Shape(shape)) => format!("{kind} {}", shape.name),
            Some(Generator::Program(helper)) => {
                let program = self.task.roles.label(helper.path);
                match self.seed_for(place) {
                    Some(seed) => format!("{numbered}, from {program} {seed}"),
                    None => format!("{kind} {program}"),
                }
            }
        }
    }

    /// What makes the input at `place`. A stored case has no generator.
    pub fn generator(&self, Place(source, index): Place) -> Option<&Generator<'_>> {
        match source {
            Source::Stored => None,
            Source::Small => Some(&self.small[index % self.small.len()]),
            Source::FullSize => Some(&self.full_size[index]),
        }
    }

    /// The argument that a folder's generator gets for the input at `place`. A `singlegen*` gets none.
    pub(super) fn seed_for(&self, Place(source, index): Place) -> Option<String> {
        if source != Source::Small {
            return None;
        }
        Some(Random::new(self.seed, index).within(1..=LARGEST_SEED).to_string())
    }
}
