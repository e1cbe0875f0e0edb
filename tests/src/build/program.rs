//! A solution that is ready to run, with the limits that it runs under.

use super::built::Built;
use crate::judges::Limits;
use crate::process::environment::{Environment, Variable};
use crate::process::launch::{Launch, Runner};
use crate::process::report::Report;
use crate::process::request::Request;
use crate::process::{supervisor, system};
use crate::Result;

pub struct Program {
    pub limits: Limits,
    /// The language, and how it was built.
    pub made_as: String,
    /// The flags of the standard that it was built in.
    pub standard: &'static str,
    /// What its author should know before submitting.
    pub notes: Vec<String>,
    /// What its compiler said.
    pub warnings: String,
    /// Said with a TLE that speed alone explains.
    pub when_slow: &'static str,
    pub runner: Runner,
    /// None for a user's own command.
    pub built: Option<Built>,
}

impl Program {
    /// A user's own command line, which a shell runs in the working folder.
    pub fn command(line: &str, limits: Limits, typed: &[Variable]) -> Program {
        let folder = Some(".".into());
        let words = vec![supervisor::SHELL.into(), line.into()];
        let environment = Environment::new(&[], &[], typed);
        Program {
            limits,
            made_as: "a command, with no language's allowance".to_string(),
            notes: environment.note().into_iter().collect(),
            standard: "",
            warnings: String::new(),
            when_slow: "",
            runner: Runner::new(Launch { words, folder, environment }),
            built: None,
        }
    }

    /// An error calls the program by `name`.
    pub fn run(&self, input: &str, request: &Request, name: &str) -> Result<Report> {
        let cannot_start = |reason: String| format!("cannot start {name}: {}", reason.trim());
        let mut run = self.runner.run(input, request, cannot_start)?;
        if let Some(built) = &self.built {
            run.errors = built.locate(&run.errors);
        } else if run.exit_code.is_some_and(|code| system::CANNOT_START.contains(&code)) {
            return Err(cannot_start(run.errors));
        }
        Ok(run)
    }
}
