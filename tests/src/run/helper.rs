//! A generator, reference or checker from a problem's folder. Whatever goes wrong in one is an
//! error that names it, and no verdict of the solution.

use super::compile::Recipe;
use super::program::Program;
use super::report::Report;
use super::request::Request;
use super::scratch::Scratch;
use crate::budget::Budget;
use crate::folder::Role;
use crate::judges::Limits;
use crate::settings::Settings;
use crate::terminal::{both_ends, excerpt};
use crate::text::LARGEST_FILE;
use crate::{checkout, Result};
use std::path::Path;

pub struct Helper {
    /// As in `the reference tests/cases/1000/correct.cpp`.
    pub name: String,
    program: Program,
}

impl Helper {
    /// The `limits` are the problem's.
    pub fn build(role: Role, path: &Path, limits: Limits, settings: &Settings) -> Result<Helper> {
        let name = format!("the {} {}", role.name(), checkout::show(path));
        let recipe = Recipe::for_helper(path, limits, settings);
        let built = recipe.and_then(|recipe| Ok(recipe.compile_newest("", Scratch::new)?));
        let program =
            built.map_err(|said| format!("{name} cannot be built\n{}", excerpt(&said, 2, 30)))?;
        Ok(Helper { name, program })
    }

    /// What it prints in a run that ends well.
    pub fn output(&self, input: &str, arguments: &[String], budget: &Budget) -> Result<String> {
        let run = self.run(input, arguments)?;
        budget.pay_for_run(&run);
        match &run.crash {
            Some(crash) => Err(self.blame(&format!("crashed ({crash})"), &run)),
            None => Ok(run.output),
        }
    }

    /// A run within its limits, whatever its exit status.
    pub(super) fn run(&self, input: &str, arguments: &[String]) -> Result<Report> {
        let limits = self.program.limits;
        let usual = Request::new(limits, limits.time);
        let request =
            Request { most_output: LARGEST_FILE as usize, arguments: arguments.into(), ..usual };
        let run = self.program.run(input, &request, &self.name)?;
        let fault = if run.memory > Some(limits.memory) {
            format!("took more than {} MiB", limits.memory >> 20)
        } else if run.is_output_cut {
            format!("printed more than {} MiB", LARGEST_FILE >> 20)
        } else if run.was_stopped {
            format!("did not end, and was stopped after {} s", run.time.max(run.slept).as_secs())
        } else {
            return Ok(run);
        };
        Err(self.blame(&fault, &run))
    }

    pub(super) fn blame(&self, fault: &str, run: &Report) -> String {
        let errors = excerpt(&both_ends(run.errors.trim()), 2, usize::MAX);
        format!("{} {fault}\n{errors}", self.name).trim_end().into()
    }
}
