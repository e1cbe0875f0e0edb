//! The program that a command judges: SOLUTION, RUN, or else our submission.

use super::printer::{self, mebibytes};
use crate::build::{calibration, submission, Program, Recipe};
use crate::judges::Judge;
use crate::pipeline::{Problem, Source, Trial};
use crate::settings::Solution;
use crate::terminal::{excerpt, paint, say};
use crate::{checkout, Fault, Result};

/// Compiles the program. Meanwhile it builds those of the folder's programs that a verdict on the
/// `first` source needs.
pub fn prepare<'a>(problem: &'a Problem<'a>, first: Source) -> Result<Option<Trial<'a>>> {
    std::thread::scope(|scope| {
        scope.spawn(|| problem.build_helpers(first));
        announce(problem)
    })
}

/// Compiles the program under a heading that gives the rules. After a compile error there is no trial.
fn announce<'a>(problem: &'a Problem<'a>) -> Result<Option<Trial<'a>>> {
    let settings = problem.settings;
    let judge = problem.referee.judge.name();
    let (name, judge) = match &settings.solution {
        Some(Solution::File(path)) => (checkout::show(path), judge),
        Some(Solution::Command(line)) => (line.clone(), judge),
        None => (checkout::show(&submission::path(problem.task.solver()?)), "every judge"),
    };
    say(format!("{}: {name}", problem.task.name));
    let layers: Vec<String> = problem.task.layers().into_iter().map(checkout::show).collect();
    if problem.built_in.is_none() && !layers.is_empty() {
        say(format!("  folders: {}", layers.join(" over ")));
    }
    let references: Vec<String> =
        problem.reference_programs().map(|program| checkout::show(program.helper.path)).collect();
    if !references.is_empty() {
        say(format!("  references: {}", references.join(", then ")));
    }
    let program = match compile(problem, settings.solution.as_ref(), calibration::metered) {
        Err(Fault::Source(said)) => {
            say(format!("  {}\n{}", paint("CE", false), excerpt(&said, 7, 60)));
            return Ok(None);
        }
        compiled => compiled?,
    };
    say(format!("  rules: {judge}, {}; {}", limits(problem, &program), program.made_as));
    if let Some(checker) = &problem.referee.checker {
        printer::note(format!("{} decides", checker.0.name));
    }
    if let Some(caveat) = settings.judge.and_then(Judge::caveat) {
        printer::note(caveat);
    }
    // Whatever the variables of this machine, they are nothing to tell of our own file.
    if problem.has_guest() {
        program.notes.iter().for_each(printer::note);
    }
    program.meter.gaps.iter().for_each(printer::note);
    Ok(Some(Trial::new(problem, program)))
}

/// The time limit and the memory limit, as the heading gives them.
fn limits(problem: &Problem, program: &Program) -> String {
    let Problem { settings, metadata, built_in, .. } = problem;
    let time = Limit {
        unit: "s",
        own: problem.limits.time.as_secs_f64(),
        total: program.limits.time.as_secs_f64(),
        set_by: settings.time_limit.and(Some("TIME_LIMIT")),
        is_assumed: built_in.is_none() && metadata.milliseconds.is_none(),
    };
    let memory = Limit {
        unit: "MiB",
        own: mebibytes(problem.limits.memory),
        total: mebibytes(program.limits.memory),
        set_by: settings.memory_limit.and(Some("MEMORY_LIMIT")),
        is_assumed: built_in.is_none() && metadata.mebibytes.is_none(),
    };
    let language = program.built.as_ref().map_or("", |built| built.recipe.language.name);
    format!("{}, {}", time.describe(language), memory.describe(language))
}

struct Limit {
    unit: &'static str,
    /// The problem's own limit, and the program's with its language's allowance.
    own: f64,
    total: f64,
    /// The setting that has replaced it, if any.
    set_by: Option<&'static str>,
    is_assumed: bool,
}

impl Limit {
    /// Says where it is from, and shows the allowance for the `language` apart.
    fn describe(&self, language: &str) -> String {
        let Limit { unit, own, total, .. } = self;
        if let Some(setting) = self.set_by {
            return format!("{total} {unit} ({setting})");
        }
        let assumed = if self.is_assumed { " (assumed)" } else { "" };
        if total == own {
            return format!("{total} {unit}{assumed}");
        }
        let allowance = ((total - own) * 1000.0).round() / 1000.0;
        format!("{total} {unit} ({own} {unit}{assumed} + {allowance} {unit} for {language})")
    }
}

/// How a source becomes a program: with the judge's way of counting, or for the benchmark.
type Build = fn(&Recipe) -> Result<Program, Fault>;

/// Builds the `solution`, or else our own submission, and gives it its limits.
pub fn compile(
    problem: &Problem,
    solution: Option<&Solution>,
    build: Build,
) -> Result<Program, Fault> {
    let Problem { task, settings, mut limits, .. } = *problem;
    let program = match solution {
        Some(Solution::File(path)) => {
            submission::refresh(path)?;
            let recipe = Recipe::for_solution(path, settings)?;
            limits = recipe.terms().allow(limits);
            build(&recipe)?
        }
        Some(Solution::Command(line)) => Program::command(line, &settings.variables),
        None => {
            let recipe = submission::recipe(task.solver().map_err(Fault::Machine)?, settings)?;
            // A built-in problem's limits are already those of the stricter judge.
            if problem.built_in.is_none() {
                limits = recipe.terms().allow(limits);
            }
            build(&recipe)?
        }
    };
    limits.time = settings.time_limit.unwrap_or(limits.time);
    limits.memory = settings.memory_limit.unwrap_or(limits.memory);
    Ok(Program { limits, ..program })
}
