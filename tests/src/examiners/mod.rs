//! All in which a built-in problem and a folder differ, behind one trait. So `check` and `stress`
//! are the same for both.

pub mod examiner;
pub mod input;
pub mod trial;

mod audit;
mod built_in;
mod folder;
mod investigation;
mod shortening;
mod variety;

use self::examiner::Examiner;
use crate::catalog::tasks::Task;
use crate::settings::Settings;
use crate::Result;

pub fn of<'a>(task: &'a Task, settings: &'a Settings) -> Result<Box<dyn Examiner + 'a>> {
    Ok(match task.problem {
        Some(problem) => {
            Box::new(built_in::BuiltIn::new(problem, settings.judge.unwrap_or_default()))
        }
        None => Box::new(folder::FromFolder::new(task, settings)?),
    })
}
