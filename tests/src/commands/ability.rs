//! What happens to a problem that lacks what a command needs.

use crate::catalog::tasks::Task;
use crate::settings::Settings;
use crate::terminal::say;
use crate::Result;

/// To lack what is `needed` is an error only for a task that was named. Any other is passed over.
pub fn or_skip<T>(needed: Result<T>, task: &Task, settings: &Settings) -> Result<Option<T>> {
    if settings.task.is_some() {
        return needed.map(Some);
    }
    Ok(needed.inspect_err(|reason| say(format!("{}: not run\n  SKIP {reason}", task.name))).ok())
}
