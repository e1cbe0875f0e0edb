//! What the runs that did not fail have shown, and the one or two lines on what they have not.

use super::calls;
use super::forecast::{Habit, Tally};
use crate::pipeline::{Judged, Place, Problem, Source, Trial};
use crate::text::counted;
use std::collections::BTreeSet;

const NOT_THE_SOLUTION: &str =
    "that is no fault of the solution, which failed on no input; it may be right or wrong";

#[derive(Default)]
pub struct Coverage {
    passed: usize,
    /// The inputs that nothing could answer.
    uncompared: Vec<Place>,
    /// The files of the stored answers that the references failed to confirm.
    unconfirmed: BTreeSet<String>,
    /// Whether a generated input has passed by an answer that a reference gave or confirmed.
    has_a_generated_pass: bool,
    /// The size of the input with the most bytes.
    largest: Size,
    tallies: Vec<Tally>,
    /// For the first run whose system calls may make it too slow on BOJ.
    pub advice_on_calls: Option<String>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Size {
    bytes: usize,
    lines: usize,
}

impl Coverage {
    pub fn record(&mut self, trial: &Trial, run: &Judged) {
        let Judged { place, input, outcome } = run;
        if outcome.is_accepted() {
            self.passed += 1;
            self.unconfirmed.extend(outcome.unconfirmed.clone());
            self.has_a_generated_pass |= place.0 != Source::Stored && outcome.unconfirmed.is_none();
        } else {
            self.uncompared.push(*place);
        }
        self.largest = self.largest.max(Size { bytes: input.len(), lines: input.lines().count() });
        self.tallies.extend(Tally::of(&trial.program, run));
        if self.advice_on_calls.is_none() {
            self.advice_on_calls = calls::for_a_pass(&trial.program, outcome);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.passed == 0 && self.uncompared.is_empty()
    }

    /// Why these runs are no pass, though none has failed.
    pub fn why_no_pass(&self, problem: &Problem) -> Option<String> {
        let has_generated = self.uncompared.iter().any(|place| place.0 != Source::Stored);
        let reason = if self.passed == 0 {
            "no output was compared"
        } else if has_generated && !self.has_a_generated_pass && !problem.references.is_empty() {
            "no reference answered any generated input"
        } else {
            return None;
        };
        let evidence = problem.reference_programs().find_map(|program| program.evidence());
        Some(format!("{reason}\n{NOT_THE_SOLUTION}\n{}", evidence.unwrap_or_default()))
    }

    /// For a check, which tries no generator.
    pub fn after_check(&self, trial: &Trial) -> Vec<String> {
        let problem = trial.problem;
        let untested = if problem.has_generators() {
            let stress = problem.settings.repeated_for("stress", problem.task);
            vec![format!("Generated inputs were not tried; for those, run: {stress}")]
        } else {
            self.on_larger_inputs(trial, Habit::among(&self.tallies))
        };
        self.closing_lines(problem, untested)
    }

    pub fn after_stress(&self, trial: &Trial) -> Vec<String> {
        let habit = Habit::among(&self.tallies).filter(|habit| habit.has_varied(&self.tallies));
        self.closing_lines(trial.problem, self.on_larger_inputs(trial, habit))
    }

    /// At most two: one on the answers, if any is missing, and the rest on what is `untested`.
    fn closing_lines(&self, problem: &Problem, untested: Vec<String>) -> Vec<String> {
        let on_answers: Vec<String> =
            self.on_unconfirmed().into_iter().chain(self.on_uncompared(problem)).collect();
        if on_answers.is_empty() {
            return untested;
        }
        let lines = [on_answers.join(" "), untested.join(" ")];
        lines.into_iter().filter(|line| !line.is_empty()).collect()
    }

    fn on_unconfirmed(&self) -> Option<String> {
        let first = self.unconfirmed.first()?;
        let others = match self.unconfirmed.len() - 1 {
            0 => String::new(),
            count => format!(", nor {}", counted(count, "other answer file")),
        };
        Some(format!("Nothing confirms {first}{others}: no reference could answer the input."))
    }

    fn on_uncompared(&self, problem: &Problem) -> Option<String> {
        // A large input matters most, since only it can show an overflow.
        let fixed = self.uncompared.iter().find(|place| place.0 == Source::FullSize);
        let stored = self.uncompared.iter().find(|place| place.0 == Source::Stored);
        let named = fixed.or(stored).map(|&place| problem.title(place));
        let what = match (self.uncompared.len(), named) {
            (0, _) => return None,
            (1, None) => "1 output was not compared".into(),
            (1, Some(title)) => format!("1 output was not compared, that of {title}"),
            (count, None) => format!("{count} outputs were not compared"),
            (count, Some(title)) => {
                format!("{count} outputs were not compared, among them that of {title}")
            }
        };
        Some(format!("{what}. That needs {}", problem.lack_of_a_reference()))
    }

    /// For a run that has tried all that the problem has.
    fn on_larger_inputs(&self, trial: &Trial, habit: Option<Habit>) -> Vec<String> {
        let problem = trial.problem;
        // The inputs of a built-in problem reach the statement's limits.
        if problem.built_in.is_some() || problem.metadata.is_output_only() {
            return Vec::new();
        }
        let Size { bytes, lines } = self.largest;
        let size = format!("{} in {}", counted(bytes, "byte"), counted(lines, "line"));
        let risks =
            trial.recipe().map_or("time and memory", |recipe| recipe.language.risks_of_size);
        let forecast = habit.map(|habit| habit.clause(&trial.program)).unwrap_or_default();
        let untested = format!(
            "The largest input had {size}. If the statement allows more, {risks} are untested{forecast}."
        );
        let remedy = if problem.small.is_empty() {
            format!("Generated inputs need {}", problem.lack_for_stress())
        } else {
            let program =
                if problem.full_size.is_empty() { "a singlegen.py" } else { "another singlegen*" };
            let place = problem.task.place();
            format!(
                "To try a larger one, put {program} that prints it in {place} (docs/problems.md)."
            )
        };
        vec![untested, remedy]
    }
}
