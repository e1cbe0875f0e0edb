//! A problem as data, whether it is built in or a folder.

use super::input::StoredAnswer;
use super::reference_program::ReferenceProgram;
use super::references::Reference;
use super::validator::Validator;
use crate::build::Helper;
use crate::catalog::{cases, Case, Metadata, Role, Task};
use crate::judges::Limits;
use crate::judging::{Checker, Referee};
use crate::problems::{BuiltIn, Shape};
use crate::random::Random;
use crate::settings::Settings;
use crate::{tree, Result};
use std::collections::HashMap;
use std::path::Path;
use std::sync::OnceLock;

pub enum Generator<'a> {
    /// It gets the input's index, since the first inputs are to be the smallest.
    BuiltIn(fn(usize, &mut Random) -> String),
    Shape(&'static Shape),
    Program(Box<Helper<'a>>),
}

impl Generator<'_> {
    pub fn helper(&self) -> Option<&Helper<'_>> {
        let Generator::Program(helper) = self else { return None };
        Some(helper)
    }
}

pub struct Problem<'a> {
    pub task: &'a Task,
    pub settings: &'a Settings,
    pub metadata: Metadata,
    /// The problem's own limits, before any language's allowance.
    pub limits: Limits,
    pub referee: Referee<'a>,
    /// In the order in which they are asked. The solution is none of them, whatever its name.
    pub references: Vec<Reference<'a>>,
    pub validator: Option<Validator<'a>>,
    pub cases: Vec<Case>,
    /// The stored answers, which are read when the first input is generated.
    pub(super) answers_by_input: OnceLock<HashMap<String, StoredAnswer>>,
    /// The generators of small inputs, which take turns.
    pub small: Vec<Generator<'a>>,
    /// The shapes of a built-in problem, or a folder's `singlegen*`. Each gives one input.
    pub full_size: Vec<Generator<'a>>,
    pub seed: u64,
    /// Whether the reference is tried on a stored answer even if the solution agrees with that.
    pub confirms_every_answer: bool,
    /// Only our two problems have it. It tidies, shrinks and draws inputs, and names mistakes.
    pub built_in: Option<&'static BuiltIn>,
}

impl<'a> Problem<'a> {
    pub fn new(task: &'a Task, settings: &'a Settings, seed: u64) -> Result<Problem<'a>> {
        let metadata = task.roles.metadata()?;
        let limits = metadata.limits();
        let helper = |role: Role, path: &'a Path| Helper::new(role, path, task, limits, settings);
        let generators = |role: Role| {
            let paths = task.roles.used(role).into_iter();
            paths.map(|path| Generator::Program(Box::new(helper(role, path)))).collect()
        };
        let only = |role: Role| task.roles.first(role).map(|path| helper(role, path));
        let checker = only(Role::Checker).map(Checker);
        let mut reference_paths = task.roles.used(Role::Reference);
        if let Some(solution) = settings.solution_file() {
            reference_paths.retain(|path| !tree::is_same(path, solution));
        }
        let references = reference_paths.into_iter().map(|path| {
            Reference::Program(Box::new(ReferenceProgram::new(helper(Role::Reference, path))))
        });
        let mut problem = Problem {
            task,
            settings,
            metadata,
            limits,
            referee: Referee { judge: settings.judge.unwrap_or_default(), checker },
            references: references.collect(),
            validator: only(Role::Validator).map(Validator::new),
            cases: cases::find(task),
            answers_by_input: OnceLock::new(),
            small: generators(Role::Generator),
            full_size: generators(Role::SingleGenerator),
            seed,
            // A built-in reference is quick, and there is nothing to compile.
            confirms_every_answer: task.built_in.is_some(),
            built_in: task.built_in,
        };
        if let Some(built_in) = task.built_in {
            let judge = settings.solution.as_ref().map(|_| problem.referee.judge);
            problem.limits = built_in.limits(judge)?;
            problem.references = vec![Reference::BuiltIn(built_in.answer)];
            problem.small = vec![Generator::BuiltIn(built_in.small_input)];
            problem.full_size = built_in.shapes.iter().map(Generator::Shape).collect();
        }
        Ok(problem)
    }

    /// The references that are programs of a folder.
    pub fn reference_programs(&self) -> impl Iterator<Item = &ReferenceProgram<'a>> {
        self.references.iter().filter_map(Reference::program)
    }

    /// Whether a right solution is known to need next to no time for it, in any language.
    pub fn is_light(&self, input: &str) -> bool {
        self.built_in.is_some_and(|built_in| input.len() <= built_in.largest_light_input)
    }

    /// Whether somebody's solution is judged, and not a solver of the workspace.
    pub fn has_guest(&self) -> bool {
        self.settings.solution.is_some()
    }

    /// Whether several outputs are right, and nothing can tell which.
    pub fn has_unchecked_choices(&self) -> bool {
        self.metadata.is_special() && self.referee.checker.is_none()
    }

    pub fn has_generators(&self) -> bool {
        !self.small.is_empty() || !self.full_size.is_empty()
    }
}
