//! Where a problem's inputs and answers come from: from the judge's own code, or from a folder.
//! `check` and `stress` are the same for both.

pub mod failure;
pub mod investigation;

mod built_in;
mod folder;
mod variety;

use crate::catalog::cases::Case;
use crate::catalog::tasks::Task;
use crate::process::budget::Budget;
use crate::settings::Settings;
use crate::Result;
use std::path::PathBuf;

/// A generated input.
pub struct Input {
    pub text: String,
    /// The shape or the program that made it, if a report should say.
    pub maker: Option<String>,
    /// For a TLE: what it is, and what usually makes it slow.
    pub about: &'static str,
    /// The file of its answer, if that is stored.
    pub answer: Option<PathBuf>,
}

/// Why a stored case is not run.
pub enum NotRun {
    Bad(String),
    Skipped(String),
}

impl From<String> for NotRun {
    fn from(reason: String) -> NotRun {
        NotRun::Bad(reason)
    }
}

/// The text to send for a stored case, and its right answer.
pub type Stored = std::result::Result<(String, String), NotRun>;

/// Programs that are run for an input or an answer are paid for from the `budget`.
pub trait Examiner: Sync {
    /// Other people's solutions get the input tidy. Ours promise to cope with it as it is.
    fn stored(&self, case: &Case, is_foreign: bool) -> Stored;

    /// Builds what generating needs, so that a program that cannot be built is named at once.
    fn prepare_to_generate(&self) -> Result<()> {
        Ok(())
    }

    /// How many small inputs a stress run tries by default, and how many full-size ones.
    fn counts(&self) -> (usize, usize);

    fn small_input(&self, seed: u64, index: usize, budget: &Budget) -> Result<Input>;

    fn full_size_input(&self, seed: u64, index: usize) -> Result<Input>;

    fn answer(&self, input: &Input, budget: &Budget) -> Result<String>;

    /// What should be known of the inputs that were generated so far.
    fn remarks(&self) -> Vec<String> {
        Vec::new()
    }
}

pub fn of<'a>(task: &'a Task, settings: &'a Settings) -> Box<dyn Examiner + 'a> {
    match task.problem {
        Some(problem) => Box::new(built_in::BuiltIn(problem)),
        None => Box::new(folder::FromFolder::new(task, settings)),
    }
}
