//! The program that a command judges: SOLUTION, RUN, or else our submission.

use super::printer;
use crate::build::{standards, submission, Program, Recipe};
use crate::judges::Judge;
use crate::judging::Sanitizer;
use crate::pipeline::Problem;
use crate::settings::{Settings, Solution};
use crate::terminal::{excerpt, paint, say};
use crate::{checkout, Fault, Result};
use std::cell::OnceCell;

pub struct Contestant {
    pub program: Program,
    /// For a SOLUTION.
    pub recipe: Option<Recipe>,
    sanitizer: OnceCell<Option<Sanitizer>>,
}

impl Contestant {
    /// Compiles it under a heading that gives the rules. After a compile error there is none.
    pub fn announce(problem: &Problem, settings: &Settings) -> Result<Option<Contestant>> {
        let judge = problem.referee.judge.name();
        let (name, judge) = match &settings.solution {
            Some(Solution::File(path)) => (checkout::show(path), judge),
            Some(Solution::Command(line)) => (line.clone(), judge),
            None => (checkout::show(&submission::path(problem.task.solver()?)), "every judge"),
        };
        say(format!("{}: {name}", problem.task.name));
        let contestant = match Contestant::compile(problem, settings.solution.as_ref(), settings) {
            Err(Fault::Source(said)) => {
                say(format!("  {}\n{}", paint("CE", false), excerpt(&said, 7, 60)));
                return Ok(None);
            }
            compiled => compiled?,
        };
        let program = &contestant.program;
        say(format!(
            "  rules: {judge}, {}; {}",
            contestant.limits(problem, settings),
            program.made_as
        ));
        if let Some(checker) = &problem.referee.checker {
            printer::note(format!("{} decides", checker.0.name));
        }
        settings.judge.and_then(Judge::caveat).into_iter().for_each(printer::note);
        program.notes.iter().for_each(printer::note);
        Ok(Some(contestant))
    }

    /// Each with where it is from, unless that is the problem itself.
    fn limits(&self, problem: &Problem, settings: &Settings) -> String {
        let limits = self.program.limits;
        let origin =
            |is_known: bool| if is_known || problem.coach.is_some() { "" } else { " (assumed)" };
        let of_time = match settings.time_limit {
            Some(_) => " (TIME_LIMIT)",
            None => origin(problem.metadata.milliseconds.is_some()),
        };
        let of_memory = origin(problem.metadata.mebibytes.is_some());
        format!("{} s{of_time}, {} MiB{of_memory}", limits.time.as_secs_f64(), limits.memory >> 20)
    }

    /// Without a solution, our own submission.
    pub fn compile(
        problem: &Problem,
        solution: Option<&Solution>,
        settings: &Settings,
    ) -> Result<Contestant, Fault> {
        let (mut program, recipe) = match solution {
            Some(Solution::File(path)) => {
                submission::refresh(path)?;
                let recipe = Recipe::for_solution(path, settings)?;
                (standards::as_the_judge(&recipe)?, Some(recipe))
            }
            Some(Solution::Command(line)) => (Program::command(line, &settings.variables), None),
            None => (
                submission::compile(problem.task.solver().map_err(Fault::Machine)?, settings)?,
                None,
            ),
        };
        let allowed = recipe.as_ref().map(|recipe| recipe.terms().allow(problem.limits));
        program.limits = allowed.unwrap_or(problem.limits);
        program.limits.time = settings.time_limit.unwrap_or(program.limits.time);
        Ok(Contestant { program, recipe, sanitizer: OnceCell::new() })
    }

    /// It is built when it is first needed.
    pub fn sanitizer(&self) -> Option<&Sanitizer> {
        let build = || Sanitizer::build(self.recipe.as_ref()?, self.program.standard);
        self.sanitizer.get_or_init(build).as_ref()
    }

    /// Which standard to choose on the judge, if that matters. To learn it takes another compile,
    /// so it is asked only once the solution has passed.
    pub fn note_on_standard(&self) -> Result<Option<String>, Fault> {
        let note = |recipe: &Recipe| standards::note_on_newer(recipe, self.program.standard);
        self.recipe.as_ref().map_or(Ok(None), note)
    }
}
