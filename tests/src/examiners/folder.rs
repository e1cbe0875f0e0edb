//! Inputs and answers from the programs in a problem's folder.

use super::variety::Variety;
use super::{Examiner, Input, Stored};
use crate::build::helper::Helper;
use crate::catalog::cases::{self, Case};
use crate::catalog::layout::{answer_beside, file_name};
use crate::catalog::roles::Role;
use crate::catalog::tasks::Task;
use crate::judges::Judge;
use crate::process::budget::Budget;
use crate::random::Random;
use crate::settings::Settings;
use crate::{checkout, parallel, text, Result};
use std::path::Path;
use std::sync::OnceLock;

const SMALL_INPUTS: usize = 2000;
/// So that a generator may read its seed as an `int`.
const LARGEST_SEED: usize = i32::MAX as usize;

/// A program of the folder, which is built when it is first needed.
struct Source<'a> {
    role: Role,
    path: &'a Path,
    built: OnceLock<Result<Helper>>,
    variety: Variety,
}

pub struct FromFolder<'a> {
    task: &'a Task,
    settings: &'a Settings,
    reference: Option<Source<'a>>,
    generators: Vec<Source<'a>>,
    single_generators: Vec<Source<'a>>,
}

impl<'a> FromFolder<'a> {
    pub fn new(task: &'a Task, settings: &'a Settings) -> FromFolder<'a> {
        let sources = |role: Role| -> Vec<Source> {
            let paths = task.roles.used(role).into_iter();
            paths
                .map(|path| Source {
                    role,
                    path,
                    built: OnceLock::new(),
                    variety: Variety::default(),
                })
                .collect()
        };
        FromFolder {
            task,
            settings,
            reference: sources(Role::Reference).pop(),
            generators: sources(Role::Generator),
            single_generators: sources(Role::SingleGenerator),
        }
    }

    fn helper<'s>(&self, source: &'s Source) -> Result<&'s Helper> {
        let build = || {
            Helper::build(
                source.role,
                source.path,
                self.task.limits(Judge::default())?,
                self.settings,
            )
        };
        source.built.get_or_init(build).as_ref().map_err(String::clone)
    }

    fn generate(&self, generator: &Source, arguments: &[String], budget: &Budget) -> Result<Input> {
        let maker = [&[file_name(generator.path)], arguments].concat().join(" ");
        let text = self.helper(generator)?.output("", arguments, budget);
        let text = text.map_err(|reason| format!("{reason}\nwhen run as {maker}"))?;
        Ok(Input {
            text: text::with_plain_line_ends(&text),
            maker: Some(maker),
            about: "",
            answer: None,
        })
    }

    fn reference_answer(&self, input: &str, budget: &Budget) -> Result<String> {
        let missing = "no answer: add a .out file for it, or a reference such as correct.cpp";
        self.helper(self.reference.as_ref().ok_or(missing)?)?.output(input, &[], budget)
    }

    /// An empty file counts only if the reference prints nothing either.
    fn stored_answer(&self, input: &str, file: Option<&Path>) -> Result<String> {
        let by_reference = || self.reference_answer(input, &Budget::unlimited());
        let Some(file) = file else { return by_reference() };
        let is_rightly_empty = || by_reference().is_ok_and(|answer| answer.trim().is_empty());
        let stored =
            cases::read_answer_if_any(file)?.or_else(|| is_rightly_empty().then(String::new));
        stored.ok_or(format!("the answer file is empty: {}", checkout::show(file)))
    }
}

impl Examiner for FromFolder<'_> {
    fn stored(&self, case: &Case, is_foreign: bool) -> Stored {
        let input = text::read(&case.input)?;
        let tidy = text::with_plain_line_ends(&input);
        let answer = self.stored_answer(&tidy, case.answer.as_deref())?;
        Ok((if is_foreign { tidy } else { input }, answer))
    }

    fn prepare_to_generate(&self) -> Result<()> {
        let sources: Vec<&Source> =
            self.reference.iter().chain(&self.generators).chain(&self.single_generators).collect();
        let built = parallel::map(sources.len(), |at| (self.helper(sources[at]).map(drop), true));
        built.into_iter().collect()
    }

    fn counts(&self) -> (usize, usize) {
        (if self.generators.is_empty() { 0 } else { SMALL_INPUTS }, self.single_generators.len())
    }

    /// The generators take turns.
    fn small_input(&self, seed: u64, index: usize, budget: &Budget) -> Result<Input> {
        let own_seed = Random::new(seed, index).within(1..=LARGEST_SEED);
        let generator = &self.generators[index % self.generators.len()];
        let input = self.generate(generator, &[own_seed.to_string()], budget)?;
        generator.variety.record(index, &input.text);
        Ok(input)
    }

    fn full_size_input(&self, _: u64, index: usize) -> Result<Input> {
        let generator = &self.single_generators[index];
        let answer =
            Some(answer_beside(generator.path)).filter(|file| file.symlink_metadata().is_ok());
        Ok(Input { answer, ..self.generate(generator, &[], &Budget::unlimited())? })
    }

    fn answer(&self, input: &Input, budget: &Budget) -> Result<String> {
        match &input.answer {
            Some(file) => self.stored_answer(&input.text, Some(file)),
            None => self.reference_answer(&input.text, budget),
        }
    }

    fn remarks(&self) -> Vec<String> {
        let remark = |generator: &Source| {
            let (name, lack) = (file_name(generator.path), generator.variety.lack()?);
            Some(format!("{name} {lack}; does it use the seed in its first argument?"))
        };
        self.generators.iter().filter_map(remark).collect()
    }
}
