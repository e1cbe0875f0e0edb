//! A generator, reference, checker or validator from a problem's folder. Whatever goes wrong in one
//! is an error that names it, and no verdict of the solution.

use super::program::Program;
use super::recipe::Recipe;
use super::{cache, standards};
use crate::catalog::{Role, Task};
use crate::judges::Limits;
use crate::process::{Report, Request};
use crate::settings::Settings;
use crate::terminal::{both_ends, excerpt, warn};
use crate::text::LARGEST_FILE;
use crate::{checkout, Fault, Result};
use std::path::Path;
use std::sync::OnceLock;
use std::time::Duration;

/// For a program that has little work to do.
const USUAL_TIME: Duration = Duration::from_secs(10);
const LEAST_MEMORY: u64 = 4 << 30;

pub struct Helper<'a> {
    /// What messages call it, as in `the reference tests/cases/1000/correct.cpp`.
    pub name: String,
    pub path: &'a Path,
    task: &'a Task,
    /// The problem's limits, before any allowance.
    limits: Limits,
    settings: &'a Settings,
    program: OnceLock<Result<Program, Fault>>,
}

impl<'a> Helper<'a> {
    pub fn new(
        role: Role,
        path: &'a Path,
        task: &'a Task,
        limits: Limits,
        settings: &'a Settings,
    ) -> Helper<'a> {
        let kind = match role {
            Role::Reference => "reference",
            Role::Checker => "checker",
            Role::Validator => "validator",
            _ => "generator",
        };
        let name = format!("the {kind} {}", checkout::show(path));
        Helper { name, path, task, limits, settings, program: OnceLock::new() }
    }

    /// The program, which is built when it is first needed.
    pub fn program(&self) -> Result<&Program, Fault> {
        let named = |fault: Fault| match fault {
            Fault::Machine(why) => Fault::Machine(format!("{} cannot be built: {why}", self.name)),
            other => other,
        };
        self.program.get_or_init(|| self.build().map_err(named)).as_ref().map_err(Fault::clone)
    }

    fn build(&self) -> Result<Program, Fault> {
        let &Helper { ref name, path, task, limits, settings, .. } = self;
        let recipe = Recipe::for_helper(path, name, &task.layers(), settings)?;
        // What the compiler said is shown here, and so only once however many cases it spoils.
        let refused = |said: String| {
            let advice = missing_headers(&recipe, task);
            warn(&format!("errors in {name}:\n{advice}{}", excerpt(&said, 2, 30)));
            Fault::Helper(format!("{name} cannot be built"))
        };
        let program =
            standards::in_the_newest(&recipe).map_err(|fault| fault.on_refusal(refused))?;
        // It is kept at once, since such a build can take long, and the user may interrupt the run.
        cache::seal_new_builds();
        let Limits { time, memory } = recipe.terms().allow(limits);
        Ok(Program { limits: Limits { time, memory: memory.max(LEAST_MEMORY) }, ..program })
    }

    /// What it prints in a run that gets no input, and ends well.
    pub fn output(&self, arguments: &[String], time: Duration) -> Result<String, Fault> {
        let run = self.attempt("", arguments, time)?;
        match self.failure(&run)? {
            Some(fault) => Err(self.blame(&fault, &run)),
            None => Ok(run.output),
        }
    }

    /// A run within its limits, whatever its exit status.
    pub fn run(&self, input: &str, arguments: &[String]) -> Result<Report, Fault> {
        let run = self.attempt(input, arguments, self.usual_time())?;
        match self.passed_limit(&run)? {
            Some(fault) => Err(self.blame(&fault, &run)),
            None => Ok(run),
        }
    }

    /// The problem's limit, with the allowance for this program's language.
    pub fn time_of_a_solution(&self) -> Result<Duration, Fault> {
        Ok(self.program()?.limits.time)
    }

    pub fn usual_time(&self) -> Duration {
        self.or_time_limit(USUAL_TIME)
    }

    /// This `time`, or TIME_LIMIT if that is more.
    pub fn or_time_limit(&self, time: Duration) -> Duration {
        time.max(self.settings.time_limit.unwrap_or_default())
    }

    /// A run that is stopped after this `time`, however it ends.
    pub fn attempt(
        &self,
        input: &str,
        arguments: &[String],
        time: Duration,
    ) -> Result<Report, Fault> {
        let program = self.program()?;
        let most_output = LARGEST_FILE as usize;
        let usual = Request::new(Limits { time, ..program.limits }, time);
        let request = Request { most_output, arguments: arguments.into(), ..usual };
        program.run(input, request, &self.name)
    }

    /// Why the output of this run is of no use, if it is not.
    pub fn failure(&self, run: &Report) -> Result<Option<String>, Fault> {
        let program = self.program()?;
        let flaw = match (&run.crash, program.misencoding()) {
            (Some(crash), _) => Some(format!("crashed ({crash})")),
            _ if !run.is_output_garbled => None,
            (None, Some(cause)) => Some(format!("printed garbled text ({cause})")),
            (None, None) => Some("printed text that is not UTF-8".into()),
        };
        Ok(breach(run, program.limits).or(flaw))
    }

    /// Which of its limits this run has passed, if any.
    pub fn passed_limit(&self, run: &Report) -> Result<Option<String>, Fault> {
        Ok(breach(run, self.program()?.limits))
    }

    pub fn blame(&self, fault: &str, run: &Report) -> Fault {
        let errors = excerpt(&both_ends(run.errors.trim()), 2, usize::MAX);
        Fault::Helper(format!("{} {fault}\n{errors}", self.name).trim_end().into())
    }
}

/// Which of its limits a run has passed, if any.
fn breach(run: &Report, limits: Limits) -> Option<String> {
    if run.memory > Some(limits.memory) {
        Some(format!("took more than {} MiB", limits.memory >> 20))
    } else if run.is_output_cut {
        Some(format!("printed more than {} MiB", LARGEST_FILE >> 20))
    } else if run.was_stopped {
        Some(format!("was stopped after {} s as too slow", run.time.max(run.slept).as_secs()))
    } else {
        None
    }
}

/// A line for each header that a source seems to expect beside it, and that is not there.
fn missing_headers(recipe: &Recipe, task: &Task) -> String {
    let directives = recipe.source.lines().filter_map(|line| line.trim().strip_prefix('#'));
    let included = directives.filter_map(|directive| directive.trim().strip_prefix("include"));
    let advice = |rest: &str| {
        let name =
            if rest.contains("<testlib.h>") { "testlib.h" } else { rest.split('"').nth(1)? };
        let is_there = recipe.header_folders.iter().any(|folder| folder.join(name).exists());
        let place = checkout::show(&task.folder.join(name));
        (!is_there).then(|| format!("If the compiler lacks {name}, put it at {place}\n"))
    };
    included.filter_map(advice).collect()
}
