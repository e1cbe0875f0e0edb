//! One run of a compiler, on a source alone in an empty folder, by its language's row and the
//! judge's terms.

use super::activity;
use super::built::{Built, Origin};
use super::error::{Build, BuildError};
use super::program::Program;
use super::tool::{self, COMPILER_LIMITS};
use crate::catalog::layout::header_folders;
use crate::judges::{Judge, Limits};
use crate::languages::{Language, Standard, RUST};
use crate::process::environment::{is_among, Variable};
use crate::process::launch::{Launch, Runner};
use crate::process::scratch::{self, Scratch};
use crate::settings::Settings;
use crate::{checkout, languages, text, Result};
use std::ffi::OsString;
use std::path::Path;

pub const USUAL_EDITION: &str = "2021";

/// All that decides a build.
#[derive(Clone)]
pub struct Recipe {
    pub language: &'static Language,
    judge: Judge,
    pub tool: Launch,
    /// What the tool prints as its version.
    pub version: String,
    /// The typed variables that steer the tool.
    pub steering: Vec<Variable>,
    edition: String,
    pub source: String,
    origin: Origin,
    /// Before the language's allowance.
    limits: Limits,
    /// What tells it from other programs whose builds are kept.
    name: Option<String>,
}

/// What a compiler has left, and what it printed.
pub struct Compiled {
    pub built: Built,
    pub output: String,
    pub errors: String,
}

impl Recipe {
    /// Somebody's solution, in the language that its extension names.
    pub fn for_file(path: &Path, limits: Limits, settings: &Settings) -> Result<Recipe> {
        let rows = languages::of(path);
        let first = rows.first().ok_or_else(|| {
            let known = languages::extensions();
            format!("{}: expected one of {known}; RUN judges any other language", path.display())
        })?;
        let source = text::read(path)?;
        let (tool, version) = tool::find(first, settings)?;
        Ok(Recipe {
            language: rows.iter().rfind(|row| version.contains(row.version_shows)).unwrap_or(first),
            judge: settings.judge.unwrap_or_default(),
            tool,
            version,
            edition: settings.value("EDITION").unwrap_or(USUAL_EDITION).to_string(),
            source,
            origin: Origin::File(path.display().to_string()),
            limits,
            steering: steering(first, settings),
            name: path.canonicalize().ok().map(|path| path.display().to_string()),
        })
    }

    /// A program of a problem's folder. It is built as for BOJ, and may include headers.
    pub fn for_helper(path: &Path, limits: Limits, settings: &Settings) -> Result<Recipe> {
        let (judge, edition) = (Judge::default(), USUAL_EDITION.into());
        let origin = Origin::File(checkout::show(path));
        let mut recipe =
            Recipe { judge, edition, origin, ..Recipe::for_file(path, limits, settings)? };
        // It tries the standards in another order than the same file does as a solution.
        recipe.name.iter_mut().for_each(|name| name.insert_str(0, "helper "));
        if recipe.language.is_c_family {
            let folders = header_folders(path).into_iter();
            recipe.tool.words.extend(folders.flat_map(|folder| ["-I".into(), folder.into()]));
        }
        Ok(recipe)
    }

    /// A text of our own. Without a setting, it gets the edition of a bare rustc.
    pub fn for_ours(text: &str, origin: Origin, settings: &Settings) -> Result<Recipe> {
        let (tool, version) = tool::find(&RUST, settings)?;
        Ok(Recipe {
            language: &RUST,
            judge: Judge::default(),
            tool,
            version,
            edition: settings.value("EDITION").unwrap_or(languages::EDITIONS[0]).to_string(),
            source: text.into(),
            origin,
            limits: COMPILER_LIMITS,
            steering: steering(&RUST, settings),
            name: None,
        })
    }

    pub fn in_edition(&self, edition: &str) -> Recipe {
        Recipe { edition: edition.to_string(), ..self.clone() }
    }

    /// The usual ones, of which there is at least one, and the last resorts.
    pub fn standards(&self) -> [Vec<Standard>; 2] {
        let terms = self.language.terms(self.judge);
        let has_own =
            self.tool.words.iter().any(|word| word.to_string_lossy().starts_with("-std="));
        if terms.standards.is_empty() || has_own {
            return [vec![languages::standard(self.language.name, "")], Vec::new()];
        }
        [terms.standards.into(), terms.last_resorts.into()]
    }

    pub fn with_source(&self, source: String) -> Recipe {
        Recipe { source, name: None, ..self.clone() }
    }

    /// The same, for a source that cannot be at fault.
    pub fn empty(&self) -> Recipe {
        self.with_source(self.language.empty_program.into())
    }

    pub fn kept_as(self, name: &str) -> Recipe {
        Recipe { name: Some(name.into()), ..self }
    }

    /// `None` if its builds are not kept.
    pub fn kept_name(&self) -> Option<&str> {
        self.name.as_deref().filter(|_| !self.language.is_interpreted())
    }

    pub fn build(&self, flags: &str) -> Build<Program> {
        Ok(self.program(self.compile(flags)?, flags))
    }

    pub fn place_in(&self, folder: Scratch) -> Built {
        let layout = (self.language.inspect)(&self.source, self.judge);
        Built::new(folder, self.language, layout, self.origin.clone())
    }

    fn has_own_flags(&self) -> bool {
        self.tool.words.len() > 1
    }

    /// What follows the tool, before the paths are filled in.
    pub fn compiler_line(&self, flags: &str) -> String {
        let (build, terms) = (self.language.build, self.language.terms(self.judge));
        format!("{build} {} {flags}", terms.build_flags).replace("{edition}", &self.edition)
    }

    fn compiler_words(&self, built: &Built, flags: &str) -> Vec<OsString> {
        [self.tool.words.clone(), built.fill(&self.compiler_line(flags))].concat()
    }

    pub fn compile(&self, flags: &str) -> Build<Compiled> {
        let built = self.place_in(Scratch::new()?);
        built.lay_out(&self.source, self.language.support)?;
        let mut words = self.compiler_words(&built, flags);
        // Short messages quote no lines, whose numbers would be those of a joined file.
        words
            .extend(matches!(self.origin, Origin::Lines(_)).then(|| "--error-format=short".into()));
        // The user's own flags may hold relative paths.
        let folder = if self.has_own_flags() { Path::new(".") } else { built.folder() };
        let compiler = Launch { words, folder: Some(folder.into()), ..self.tool.clone() };
        let cannot_start = |reason: String| format!("cannot start the compiler: {reason}");
        let done = activity::while_building(|| compiler.run(COMPILER_LIMITS, cannot_start))?;
        if done.was_stopped {
            return Err(BuildError::Source(
                "the compiler was stopped: it took too much time or memory".into(),
            ));
        } else if done.crash.is_some() {
            scratch::check_room(built.folder())?;
            return Err(BuildError::Source(built.locate(&(done.errors + &done.output))));
        }
        Ok(Compiled { built, output: done.output, errors: done.errors })
    }

    /// What runs the build. In place of compiling, an interpreter prints its own path.
    pub fn program(&self, Compiled { built, output, errors }: Compiled, flags: &str) -> Program {
        let terms = self.language.terms(self.judge);
        let mut words = built.fill(&self.language.run.replace("{flags}", terms.run_flags));
        if self.language.is_interpreted() {
            // Only the tool as it was given can tell its own words from the interpreter's flags.
            let tool =
                if self.has_own_flags() { self.tool.words.clone() } else { vec![output.into()] };
            words.splice(..1, tool);
        }
        // The heading shows whichever command has the judge's flags.
        let shown =
            if words.len() > 1 { words.clone() } else { self.compiler_words(&built, flags) };
        Program {
            limits: terms.allow(self.limits),
            made_as: built.show(&shown),
            notes: built.layout.notes.iter().cloned().chain(self.tool.environment.note()).collect(),
            standard: "",
            when_slow: self.language.when_slow,
            warnings: built.locate(&errors),
            runner: Runner::new(Launch { words, ..self.tool.clone() }),
            built: Some(built),
        }
    }
}

fn steering(language: &Language, settings: &Settings) -> Vec<Variable> {
    settings.variables.iter().filter(|it| is_among(&it.0, language.steered_by)).cloned().collect()
}
