//! Inputs and answers from the programs in a problem's folder.

use super::audit::{self, Audit};
use super::examiner::{Examiner, Stored};
use super::input::{Failure, Input};
use super::shortening;
use super::trial::Trial;
use super::variety::Variety;
use crate::build::helper::Helper;
use crate::build::program::Program;
use crate::catalog::cases::{self, Case};
use crate::catalog::layout::{answer_beside, file_name};
use crate::catalog::metadata::Metadata;
use crate::catalog::roles::Role;
use crate::catalog::tasks::Task;
use crate::judges::{Judge, Limits};
use crate::judging::checker::Checker;
use crate::judging::referee::Referee;
use crate::judging::verdict::Verdict;
use crate::problems::diagnosis::Mistake;
use crate::process::budget::Budget;
use crate::random::Random;
use crate::settings::Settings;
use crate::terminal::shell_word;
use crate::{checkout, parallel, text, Result};
use std::path::Path;
use std::sync::OnceLock;

const SMALL_INPUTS: usize = 2000;
/// So that a generator may read its seed as an `int`.
const LARGEST_SEED: usize = i32::MAX as usize;

pub struct FromFolder<'a> {
    task: &'a Task,
    metadata: Metadata,
    referee: Referee<'a>,
    reference: Option<Helper<'a>>,
    generators: Vec<(Helper<'a>, Variety)>,
    single_generators: Vec<Helper<'a>>,
    /// Whether the reference does, found at the first answer that is empty.
    ever_prints: OnceLock<Result<()>>,
}

impl<'a> FromFolder<'a> {
    pub fn new(task: &'a Task, settings: &'a Settings) -> Result<FromFolder<'a>> {
        let metadata = task.roles.metadata()?;
        let limits = metadata.limits();
        let helpers = |role: Role| {
            task.roles
                .used(role)
                .into_iter()
                .map(move |path| Helper::new(role, path, limits, settings))
        };
        Ok(FromFolder {
            task,
            referee: Referee {
                judge: settings.judge.unwrap_or_default(),
                is_special: metadata.is_special,
                checker: helpers(Role::Checker).next().map(Checker),
            },
            reference: helpers(Role::Reference).next(),
            generators: helpers(Role::Generator).map(|it| (it, Variety::default())).collect(),
            single_generators: helpers(Role::SingleGenerator).collect(),
            metadata,
            ever_prints: OnceLock::new(),
        })
    }

    fn generate(&self, generator: &Helper, arguments: &[String], budget: &Budget) -> Result<Input> {
        let maker = [&[file_name(generator.path)], arguments].concat().join(" ");
        let text = generator.output("", arguments, budget);
        let text = text.map_err(|reason| format!("{reason}\nwhen run as {maker}"))?;
        Ok(Input {
            text: text::with_plain_line_ends(&text),
            maker: Some(maker),
            about: "",
            answer: None,
        })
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
    fn limits(&self, _: Option<Judge>) -> Result<Limits> {
        Ok(self.metadata.limits())
    }

    fn assumed_limits(&self) -> [bool; 2] {
        self.metadata.assumed()
    }

    fn referee(&self) -> &Referee<'_> {
        &self.referee
    }

    fn stored(&self, case: &Case, is_foreign: bool) -> Stored {
        let input = case.read_input()?;
        let tidy = text::with_plain_line_ends(&input);
        let answer = self.stored_answer(&tidy, case.answer.as_deref())?;
        Ok((if is_foreign { tidy } else { input }, answer))
    }

    fn is_solver_tested(&self) -> bool {
        false
    }

    fn can_stress(&self) -> Result<()> {
        let has_inputs = self.counts() != (0, 0) || !cases::find(self.task).is_empty();
        if !self.single_generators.is_empty() || self.reference.is_some() && has_inputs {
            return Ok(());
        }
        let remedy = match self.task.roles.foreign_reference() {
            _ if self.reference.is_some() => "put generator.cpp".into(),
            Some(file) => {
                format!("{} is in none of our languages, so put correct.cpp", file_name(file))
            }
            None => "put correct.cpp and generator.cpp".into(),
        };
        Err(format!(
            "stress needs a reference and a generator: {remedy}, or the same in another language, \
             in {}; check runs stored cases without them",
            self.task.place()
        ))
    }

    fn prepare_to_stress(&self) -> Result<Vec<Case>> {
        let generators = self.generators.iter().map(|it| &it.0).chain(&self.single_generators);
        let checker = self.referee.checker.iter().map(|it| &it.0);
        let helpers: Vec<&Helper> =
            self.reference.iter().chain(checker).chain(generators).collect();
        let built = parallel::map(helpers.len(), |at| (helpers[at].program().map(drop), true));
        built.into_iter().collect::<Result<(), crate::Fault>>()?;

        let mut cases = cases::find(self.task);
        cases.sort_by_key(|case| (!case.is_small(), !case.is_sample()));
        if let Some(reference) = &self.reference {
            Audit { reference, referee: &self.referee }.stored_answers(&cases)?;
        }
        Ok(cases)
    }

    /// Not before that, since such an answer is often stored because the reference is too slow.
    fn confirm_stored_answer(&self, input: &Input) -> Result<()> {
        let (Some(reference), Some((file, stored))) = (&self.reference, &input.answer) else {
            return Ok(());
        };
        Audit { reference, referee: &self.referee }.answer(&input.text, file, stored).map(drop)
    }

    fn confirm_empty_answer(&self) -> Result<()> {
        let Some(reference) = &self.reference else { return Ok(()) };
        let audit = || {
            let stored = cases::find(self.task).into_iter().flat_map(|case| case.read_input());
            let generated = (0..self.counts().0)
                .map_while(|at| self.small_input(0, at, &Budget::unlimited()).ok());
            audit::ever_prints(reference, stored.chain(generated.map(|input| input.text)))
        };
        self.ever_prints.get_or_init(audit).clone()
    }

    fn counts(&self) -> (usize, usize) {
        (if self.generators.is_empty() { 0 } else { SMALL_INPUTS }, self.single_generators.len())
    }

    /// The generators take turns.
    fn small_input(&self, seed: u64, index: usize, budget: &Budget) -> Result<Input> {
        let own_seed = Random::new(seed, index).within(1..=LARGEST_SEED);
        let (generator, variety) = &self.generators[index % self.generators.len()];
        let input = self.generate(generator, &[own_seed.to_string()], budget)?;
        variety.record(index, &input.text);
        Ok(input)
    }

    fn full_size_input(&self, _: u64, index: usize) -> Result<Input> {
        let generator = &self.single_generators[index];
        let (input, file) =
            (self.generate(generator, &[], &Budget::unlimited())?, answer_beside(generator.path));
        let answer =
            file.symlink_metadata().is_ok().then(|| self.stored_answer(&input.text, Some(&file)));
        Ok(Input { answer: answer.transpose()?.map(|answer| (file, answer)), ..input })
    }

    fn reference_answer(&self, input: &str, budget: &Budget) -> Result<String> {
        let missing = "no answer: add a .out file for it, or a reference such as correct.cpp";
        self.reference.as_ref().ok_or(missing)?.output(input, &[], budget)
    }

    fn remarks(&self) -> Vec<String> {
        let remark = |(generator, variety): &(Helper, Variety)| {
            let (name, lack) = (file_name(generator.path), variety.lack()?);
            Some(format!("{name} {lack}; does it use the seed in its first argument?"))
        };
        self.generators.iter().filter_map(remark).collect()
    }

    fn gap(&self) -> Option<String> {
        (self.single_generators.is_empty() && !self.metadata.is_output_only).then(|| {
            format!(
                "No full-size input was generated, so time and overflow are untested beyond that size.\n\
                 To add one, put a singlegen.py that prints it in {}; docs/problems.md shows how.",
                self.task.place()
            )
        })
    }

    fn legality(&self) -> &'static str {
        "This input is legal if the folder's generator keeps to the statement."
    }

    fn investigate(
        &self,
        program: &Program,
        seed: u64,
        failure: &mut Failure,
    ) -> Result<Option<&'static Mistake>> {
        shortening::shorten(&Trial::new(self, program, seed), failure);
        Ok(None)
    }

    fn next_steps(
        &self,
        case: &str,
        verdict: Verdict,
        again: &dyn Fn(&str) -> String,
    ) -> Option<String> {
        if verdict == Verdict::TimeLimit {
            // A small input seldom shows why a program is slow.
            return Some(format!(
                "To time that case alone:\n  {} CASE={}",
                again("check"),
                shell_word(case)
            ));
        }
        (!self.generators.is_empty())
            .then(|| format!("To find a short input that fails:\n  {}", again("stress")))
    }
}
