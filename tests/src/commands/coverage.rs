//! What the passing runs of a solution have shown, and the one or two lines on what they have not.

use super::calls;
use super::forecast::{Habit, Tally};
use crate::pipeline::{Judged, Problem, Trial};
use crate::text::counted;

#[derive(Default)]
pub struct Passes {
    pub count: usize,
    /// The size of the input with the most bytes.
    largest: Size,
    tallies: Vec<Tally>,
    /// For the first run that wrote very many lines one by one, and was not charged for that.
    pub advice_on_writes: Option<String>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Size {
    bytes: usize,
    lines: usize,
}

impl Passes {
    pub fn record(&mut self, trial: &Trial, pass: &Judged) {
        self.count += 1;
        let size = Size { bytes: pass.input.len(), lines: pass.input.lines().count() };
        self.largest = self.largest.max(size);
        self.tallies.extend(Tally::of(&trial.program, pass));
        if self.advice_on_writes.is_none() {
            self.advice_on_writes = calls::for_uncharged_writes(&trial.program, &pass.outcome.run);
        }
    }
}

/// For a check, which tries no generator.
pub fn after_check(trial: &Trial, passes: &Passes) -> Vec<String> {
    let Problem { task, settings, .. } = trial.problem;
    if !trial.problem.has_generators() {
        return on_larger_inputs(trial, passes, Habit::among(&passes.tallies));
    }
    let stress = settings.repeated_for("stress", task);
    vec![format!("Generated inputs were not tried; for those, run: {stress}")]
}

pub fn after_stress(trial: &Trial, passes: &Passes) -> Vec<String> {
    let habit = Habit::among(&passes.tallies).filter(|habit| habit.has_varied(&passes.tallies));
    on_larger_inputs(trial, passes, habit)
}

/// For a run that has tried all that the problem has.
fn on_larger_inputs(
    trial: &Trial,
    Passes { largest, .. }: &Passes,
    habit: Option<Habit>,
) -> Vec<String> {
    let problem = trial.problem;
    // The inputs of a built-in problem reach the statement's limits.
    if problem.built_in.is_some() || problem.metadata.is_output_only() {
        return Vec::new();
    }
    let size = format!("{} in {}", counted(largest.bytes, "byte"), counted(largest.lines, "line"));
    let risks = trial.recipe().map_or("time and memory", |recipe| recipe.language.risks_of_size);
    let forecast = habit.map(|habit| habit.clause(&trial.program)).unwrap_or_default();
    let untested = format!(
        "The largest input had {size}. If the statement allows more, {risks} are untested{forecast}."
    );
    let remedy = if problem.small.is_empty() {
        format!("Generated inputs need {}", problem.task.lack_for_stress())
    } else {
        let program =
            if problem.full_size.is_empty() { "a singlegen.py" } else { "another singlegen*" };
        let place = problem.task.place();
        format!("To try a larger one, put {program} that prints it in {place} (docs/problems.md).")
    };
    vec![untested, remedy]
}
