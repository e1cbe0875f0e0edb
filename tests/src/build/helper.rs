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

/// A reference may be a brute force, so it gets this many times what a solution does.
const GENEROSITY: u32 = 10;
const LEAST_TIME: Duration = Duration::from_secs(10);
/// Where it is not worth that wait, it gets what a solution does, but at least this.
const LEAST_BRIEF_TIME: Duration = Duration::from_secs(5);
/// It gets this for a small input, once it has been too slow for one.
const SHORTEST_TIME: Duration = Duration::from_secs(1);
const LEAST_MEMORY: u64 = 4 << 30;

pub struct Helper<'a> {
    /// What messages call it, as in `the reference tests/cases/1000/correct.cpp`.
    pub name: String,
    pub path: &'a Path,
    role: Role,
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
        Helper { name, path, role, task, limits, settings, program: OnceLock::new() }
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
        let &Helper { ref name, path, role, task, limits, settings, .. } = self;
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
        let limits = allowance(role, recipe.terms().allow(limits), settings.time_limit);
        Ok(Program { limits, ..program })
    }

    /// What it prints in a run that ends well.
    pub fn output(&self, input: &str, arguments: &[String]) -> Result<String, Fault> {
        let run = self.attempt(input, arguments, self.full_time()?)?;
        match self.failure(&run)? {
            Some(fault) => Err(self.blame(&fault, &run)),
            None => Ok(run.output),
        }
    }

    /// A run within its limits, whatever its exit status.
    pub fn run(&self, input: &str, arguments: &[String]) -> Result<Report, Fault> {
        let run = self.attempt(input, arguments, self.full_time()?)?;
        match self.passed_limit(&run)? {
            Some(fault) => Err(self.blame(&fault, &run)),
            None => Ok(run),
        }
    }

    pub fn full_time(&self) -> Result<Duration, Fault> {
        Ok(self.program()?.limits.time)
    }

    /// For a reference whose answer is not worth its full time.
    pub fn brief_time(&self) -> Result<Duration, Fault> {
        let of_a_solution = self.full_time()? / GENEROSITY;
        Ok(of_a_solution.max(LEAST_BRIEF_TIME).max(self.settings.time_limit.unwrap_or_default()))
    }

    /// For a reference that is likely to be too slow again.
    pub fn shortest_time(&self) -> Duration {
        SHORTEST_TIME.max(self.settings.time_limit.unwrap_or_default())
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
        let usual = Request::new(program.limits, time);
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

/// The limits of a folder's program, given those that a solution in its language would get.
fn allowance(role: Role, Limits { time, memory }: Limits, time_limit: Option<Duration>) -> Limits {
    let is_heavy = matches!(role, Role::Reference | Role::SingleGenerator);
    let time = if is_heavy { LEAST_TIME.max(GENEROSITY * time) } else { LEAST_TIME };
    Limits { time: time.max(time_limit.unwrap_or_default()), memory: memory.max(LEAST_MEMORY) }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reference_and_a_single_generator_get_ten_times_a_solutions_time() {
        let roles = [Role::Reference, Role::SingleGenerator, Role::Generator, Role::Checker];
        let time = |role, time_limit| allowance(role, Limits::new(3, 1), time_limit).time.as_secs();
        assert_eq!(roles.map(|role| time(role, None)), [30, 30, 10, 10]);
        assert_eq!(roles.map(|role| time(role, Some(Duration::from_secs(20)))), [30, 30, 20, 20]);
    }
}
