//! A program that is ready to run, with the limits that it runs under.

use super::built::Built;
use super::meter::Meter;
use super::tool::COMPILER_LIMITS;
use crate::judges::Limits;
use crate::languages::{self, Standard};
use crate::process::{supervisor, system, Environment, Launch, Report, Request, Runner, Variable};
use crate::{text, Fault, Result};

/// The flag with which C and C++ are linked, where the compiler can.
pub(super) const STATIC: &str = "-static";

pub struct Program {
    /// They start as a compiler's limits, until its role or its problem gives it others.
    pub limits: Limits,
    pub meter: Meter,
    /// The language, and how it was built.
    pub made_as: String,
    pub standard: Standard,
    /// What its author should know before submitting.
    pub notes: Vec<String>,
    /// What must be changed, or the judge would refuse the file.
    pub changes: Vec<String>,
    pub runner: Runner,
    /// The build that it runs. A user's own command has none.
    pub built: Option<Built>,
}

impl Program {
    /// What runs a build that was made in this standard, and with these further flags.
    pub fn new(built: Built, standard: Standard, flags: &str) -> Program {
        let Built { recipe, output, .. } = &built;
        let tool = &built.recipe.tool.launch;
        let run_words = |prefix: &str| {
            let line = recipe.language.run.replace("{flags}", recipe.terms().run_flags);
            let mut words = built.fill(&line, prefix);
            // In place of compiling, an interpreter has printed its own path. But only the tool as
            // it was given can tell its own words from the interpreter's flags.
            if recipe.language.is_interpreted() && recipe.tool.has_own_flags() {
                words.splice(..1, tool.words.clone());
            } else if recipe.language.is_interpreted() {
                words[0] = output.as_str().into();
            }
            words
        };
        // The heading shows whichever command has the judge's flags.
        let mut shown = run_words("");
        if shown.len() == 1 {
            let line = recipe.compiler_line(&standard.with(flags));
            shown = [tool.words.clone(), built.fill(&line, "")].concat();
        }
        let note_on_source = built.layout.note.map(String::from);
        let mut launch = Launch { words: run_words(&built.prefix()), ..tool.clone() };
        if flags == STATIC {
            launch.environment.drop_library_path();
        }
        Program {
            limits: COMPILER_LIMITS,
            meter: Meter::default(),
            made_as: format!("{}, {}", standard.name, shown.join(" ".as_ref()).to_string_lossy()),
            standard,
            notes: note_on_source.into_iter().chain(tool.environment.note()).collect(),
            changes: built.layout.changes.clone(),
            runner: Runner::new(launch),
            built: Some(built),
        }
    }

    /// A user's own command line, which a shell runs in the working folder.
    pub fn command(line: &str, typed: &[Variable]) -> Program {
        let words = vec![supervisor::SHELL.into(), line.into()];
        let environment = Environment::for_a_command(typed);
        Program {
            limits: COMPILER_LIMITS,
            meter: Meter::default(),
            made_as: "a command, with no language's allowance".to_string(),
            standard: languages::standard("", 0, ""),
            notes: environment.note().into_iter().collect(),
            changes: Vec::new(),
            runner: Runner::new(Launch { words, folder: Some(".".into()), environment }),
            built: None,
        }
    }

    /// What to change, if the judge would refuse the file though it runs here.
    pub fn refusal(&self) -> Option<String> {
        (!self.changes.is_empty()).then(|| self.changes.join(", and "))
    }

    pub fn misencoding(&self) -> Option<&String> {
        self.built.as_ref()?.recipe.misencoding.as_ref()
    }

    /// An error calls the program by `name`.
    pub fn run(&self, input: &str, mut request: Request, name: &str) -> Result<Report, Fault> {
        let cannot_start = |reason: String| format!("cannot start {name}: {}", reason.trim());
        self.meter.prepare(&mut request);
        let mut run = self.runner.run(input, &request, &cannot_start)?;
        self.meter.convert(&mut run);
        if let Some(built) = &self.built {
            run.errors = built.locate(&run.errors);
            run.is_output_garbled |=
                self.misencoding().is_some() && run.output.contains(text::UNDECODED);
        } else if run.exit_code.is_some_and(|code| system::CANNOT_START.contains(&code)) {
            return Err(Fault::Machine(cannot_start(run.errors)));
        }
        Ok(run)
    }
}
