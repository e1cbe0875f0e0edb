//! The program that a command judges: SOLUTION, RUN, or else our submission.

use crate::build::program::Program;
use crate::build::recipe::Recipe;
use crate::build::standards;
use crate::build::submission;
use crate::catalog::tasks::Task;
use crate::examiners::examiner::Examiner;
use crate::judges::Judge;
use crate::judging::named_files;
use crate::judging::sanitizer::{Finding, Sanitizer};
use crate::judging::verdict::{Outcome, Verdict};
use crate::settings::{Settings, Solution};
use crate::terminal::{excerpt, paint, say, wrap};
use crate::{checkout, Fault, Result};
use std::cell::OnceCell;

const MOST_FINDINGS: usize = 10;

pub struct Contestant {
    pub program: Program,
    sanitizer: OnceCell<Option<Sanitizer>>,
    /// For a SOLUTION.
    pub recipe: Option<Recipe>,
    /// Found at the first failure that calls for it.
    file_advice: OnceCell<Result<Option<String>>>,
}

impl Contestant {
    /// Compiles it under a heading that gives the rules. A compile error is shown.
    pub fn announce(
        task: &Task,
        examiner: &dyn Examiner,
        settings: &Settings,
    ) -> Result<Option<Contestant>> {
        let judge = settings.judge.unwrap_or_default().name();
        let (name, judge) = match &settings.solution {
            Some(Solution::File(path)) => (checkout::show(path), judge),
            Some(Solution::Command(line)) => (line.clone(), judge),
            None => {
                task.solver().map(|_| (checkout::show(&submission::path(task)), "every judge"))?
            }
        };
        say(format!("{}: {name}", task.name));
        let contestant =
            match Contestant::compile(task, examiner, settings.solution.as_ref(), settings) {
                Err(Fault::Source(said)) => {
                    say(format!("  {}\n{}", paint("CE", false), excerpt(&said, 7, 60)));
                    return Ok(None);
                }
                compiled => compiled?,
            };
        let program = &contestant.program;
        let (seconds, mebibytes) = (program.limits.time.as_secs_f64(), program.limits.memory >> 20);
        let [of_time, of_memory] =
            examiner.assumed_limits().map(|is_assumed| if is_assumed { " (assumed)" } else { "" });
        let of_time = if settings.time_limit.is_some() { " (TIME_LIMIT)" } else { of_time };
        let made_as = &program.made_as;
        say(format!(
            "  rules: {judge}, {seconds} s{of_time}, {mebibytes} MiB{of_memory}; {made_as}"
        ));
        examiner
            .referee()
            .checker
            .iter()
            .for_each(|checker| say(format!("  note: {} decides", checker.0.name)));
        settings
            .judge
            .and_then(Judge::caveat)
            .iter()
            .for_each(|note| say(format!("  note: {note}")));
        program.notes.iter().for_each(|note| say(format!("  note: {note}")));
        Ok(Some(contestant))
    }

    /// Without a solution, our own submission.
    pub fn compile(
        task: &Task,
        examiner: &dyn Examiner,
        solution: Option<&Solution>,
        settings: &Settings,
    ) -> Result<Contestant, Fault> {
        let limits = examiner
            .limits(solution.map(|_| settings.judge.unwrap_or_default()))
            .map_err(Fault::Machine)?;
        let (mut program, recipe) = match solution {
            Some(Solution::File(path)) => {
                let recipe = Recipe::for_solution(path, settings)?;
                (standards::as_the_judge(&recipe)?, Some(recipe))
            }
            Some(Solution::Command(line)) => (Program::command(line, &settings.variables), None),
            None => (submission::compile(task, settings)?, None),
        };
        program.limits = recipe.as_ref().map_or(limits, |recipe| recipe.terms().allow(limits));
        program.limits.time = settings.time_limit.unwrap_or(program.limits.time);
        Ok(Contestant { program, sanitizer: OnceCell::new(), recipe, file_advice: OnceCell::new() })
    }

    pub fn sanitizer(&self) -> Option<&Sanitizer> {
        self.sanitizer
            .get_or_init(|| Sanitizer::build(self.recipe.as_ref()?, self.program.standard))
            .as_ref()
    }

    pub fn when_slow(&self) -> &'static str {
        self.recipe.as_ref().map_or("", |recipe| recipe.language.when_slow)
    }

    pub fn late_note(&self) -> Option<String> {
        standards::note_on_newer(self.recipe.as_ref()?, self.program.standard).ok()?
    }

    pub fn say_late_note(&self) {
        self.late_note().iter().for_each(|note| say(format!("  note: {note}")));
    }

    /// Why it failed, as far as this one run shows.
    pub fn explanation(&self, input: &str, outcome: &Outcome) -> Result<String> {
        let mut text = outcome.ending();
        if let Some(sanitizer) =
            (outcome.verdict == Verdict::RuntimeError).then(|| self.sanitizer()).flatten()
        {
            let findings = sanitizer.findings(input)?.0;
            for Finding { place, what } in findings.iter().take(MOST_FINDINGS) {
                text += &format!("under the sanitizers: {place}: {what}\n");
            }
        }
        let is_mute = outcome.verdict == Verdict::WrongAnswer && outcome.run.output.is_empty();
        if let (Some(recipe), true) = (&self.recipe, is_mute || !outcome.run.has_read) {
            let advice = self
                .file_advice
                .get_or_init(|| named_files::advice(recipe, &self.program, input, outcome));
            text += &wrap(&advice.clone()?.unwrap_or_default());
        }
        Ok(text)
    }
}
