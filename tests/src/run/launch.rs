//! Runs a command under a supervisor.

use super::environment::Environment;
use super::report::Report;
use super::scratch::Scratch;
use super::{supervisor, system};
use crate::judges::Limits;
use crate::Result;
use std::ffi::OsString;
use std::io;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Duration;

#[derive(Clone, Default)]
pub struct Launch {
    /// The executable and its arguments.
    pub words: Vec<OsString>,
    /// The working folder; without one, each run gets an empty folder.
    pub folder: Option<PathBuf>,
    pub environment: Environment,
}

impl Launch {
    /// Runs a tool, which gets no input.
    pub fn run(&self, limits: Limits, cannot_start: impl Fn(String) -> String) -> Result<Report> {
        self.run_until("", limits, limits.time, cannot_start)
    }

    /// Stops it after `patience` of CPU time, which may be more or less than its limit.
    /// If the command does not start, `cannot_start` words the system's reason.
    pub fn run_until(
        &self,
        input: &str,
        limits: Limits,
        patience: Duration,
        cannot_start: impl Fn(String) -> String,
    ) -> Result<Report> {
        // The guard: a program that only waits would never reach a limit of CPU time.
        let longest_sleep = 2 * limits.time.min(patience) + Duration::from_secs(2);
        let scratch = Scratch::new()?;
        let failure = |error: io::Error| format!("cannot supervise a run: {error}");
        let mut command = Command::new(system::own_executable().map_err(failure)?);
        command
            .arg(supervisor::COMMAND)
            .arg(scratch.write(".input", input.as_bytes())?)
            .args([patience, longest_sleep].map(|time| time.as_millis().to_string()))
            .arg(limits.memory.to_string())
            .args(&self.words)
            .current_dir(self.folder.as_deref().unwrap_or(scratch.path()))
            .env("TMPDIR", scratch.path())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        self.environment.apply(&mut command);
        system::start_group(&mut command);
        let mut child = command.spawn().map_err(failure)?;
        // The supervisor stops the program if this closes, so it must outlast the wait.
        let _lifeline = child.stdin.take();
        let done = child.wait_with_output().map_err(failure)?;
        match Report::read(&done.stdout) {
            Some(report) if done.status.success() => Ok(report),
            None if !done.stdout.is_empty() => {
                Err(cannot_start(String::from_utf8_lossy(&done.stdout).into()))
            }
            _ => {
                let said = String::from_utf8_lossy(&done.stderr);
                Err(format!("the supervisor of a run failed ({}) {}", done.status, said.trim()))
            }
        }
    }
}
