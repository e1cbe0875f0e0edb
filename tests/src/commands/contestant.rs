//! The program that a command judges: SOLUTION, RUN, or else our submission.

use crate::build::compile;
use crate::build::error::{Build, BuildError};
use crate::build::program::Program;
use crate::build::recipe::Recipe;
use crate::build::submission;
use crate::catalog::tasks::Task;
use crate::examiners::examiner::Examiner;
use crate::judges::Judge;
use crate::judging::named_files;
use crate::judging::sanitizer::{Finding, Sanitizer};
use crate::judging::verdict::{Outcome, Verdict};
use crate::parallel::{self, Pending};
use crate::settings::{Settings, Solution};
use crate::terminal::{excerpt, paint, say, wrap};
use crate::{checkout, Result};
use std::cell::{LazyCell, OnceCell};

const MOST_FINDINGS: usize = 10;

pub struct Contestant {
    pub program: Program,
    pub sanitizer: Option<Sanitizer>,
    /// For a SOLUTION.
    recipe: Option<Recipe>,
    /// It is found beside the build and the runs, and said after them.
    late_note: LazyCell<Option<String>, Pending<Option<String>>>,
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
                Err(BuildError::Source(said)) => {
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
    ) -> Build<Contestant> {
        let limits = examiner.limits(solution.map(|_| settings.judge.unwrap_or_default()))?;
        let mut late_note: Pending<Option<String>> = Box::new(|| None);
        let (mut program, recipe) = match solution {
            Some(Solution::File(path)) => {
                let recipe = Recipe::for_file(path, limits, settings)?;
                let beside = recipe.clone();
                let note = parallel::beside(move || compile::note_on_newer_standard(&beside));
                let program = compile::as_the_judge(&recipe)?;
                // A source that needs a newer standard has its note already.
                if program.standard == recipe.standards()[0][0].flags {
                    late_note = note;
                }
                (program, Some(recipe))
            }
            Some(Solution::Command(line)) => {
                (Program::command(line, limits, &settings.variables), None)
            }
            None => (Program { limits, ..submission::compile(task, settings)? }, None),
        };
        program.limits.time = settings.time_limit.unwrap_or(program.limits.time);
        let sanitizer = recipe.clone().and_then(|it| Sanitizer::new(it, program.standard));
        Ok(Contestant {
            program,
            sanitizer,
            recipe,
            late_note: LazyCell::new(late_note),
            file_advice: OnceCell::new(),
        })
    }

    pub fn late_note(&self) -> Option<&String> {
        self.late_note.as_ref()
    }

    pub fn say_late_note(&self) {
        self.late_note().iter().for_each(|note| say(format!("  note: {note}")));
    }

    /// Why it failed, as far as this one run shows.
    pub fn explanation(&self, input: &str, outcome: &Outcome) -> Result<String> {
        let mut text = outcome.ending();
        if let (Verdict::RuntimeError, Some(sanitizer)) = (outcome.verdict, &self.sanitizer) {
            let findings = sanitizer.findings(input)?.map(|found| found.0).unwrap_or_default();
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
