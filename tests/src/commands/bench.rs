//! `bench`: times whole processes, taking turns so that the ratios survive a noisy machine.

use super::bench_report::{slowest, table, Cost, Row, FLOORS_PLACE};
use super::contestant;
use super::explanation::{answers, ending};
use super::printer::Printer;
use crate::build::{calibration, standards, Origin, Program, Recipe, USUAL_EDITION};
use crate::pipeline::{Input, Place, Problem, Source, StoredAnswer, Trial};
use crate::problems::BuiltIn;
use crate::settings::Settings;
use crate::terminal::{excerpt, note, say, Progress};
use crate::{Fault, Result};
use std::time::Duration;

const ROUNDS: usize = 40;
/// A solution too slow for a judge can still be measured, up to this many time limits.
const LENIENCE: u32 = 10;
/// A program sits out the later rounds of an input once it has had this long.
const TIME_EACH: Duration = Duration::from_millis(500);

const FLOOR: &str = "fn main() {
    let mut buffer = [0; 1 << 15];
    let mut stdin = std::io::stdin();
    while std::io::Read::read(&mut stdin, &mut buffer).unwrap() > 0 {}
    println!(\"read\");
}";

const REFERENCE_MAIN: &str = "fn main() {
    let mut input = String::new();
    std::io::Read::read_to_string(&mut std::io::stdin(), &mut input).unwrap();
    println!(\"{}\", answer(&input));
}";

pub fn run(settings: &Settings) -> Result<bool> {
    for task in settings.tasks() {
        let built_in = match task.built_in_for("bench", "a reference and generators") {
            Ok(built_in) => built_in,
            Err(lack) => {
                Printer::default().pass_over(&task, lack, settings)?;
                continue;
            }
        };
        let problem = Problem::new(&task, settings, settings.seed.unwrap_or(1))?;
        let (names, programs): (Vec<_>, Vec<_>) =
            compile_all(&problem, built_in)?.into_iter().unzip();
        let trials: Vec<_> =
            programs.into_iter().map(|program| Trial::new(&problem, program)).collect();
        let progress = Progress::new(built_in.name.into(), built_in.shapes.len());
        let mut rows = Vec::new();
        for (index, shape) in built_in.shapes.iter().enumerate() {
            let input = problem.input(Place(Source::FullSize, index))?.text;
            let costs = race(&names, &trials, &input, (built_in.answer)(&input));
            let costs = costs.map_err(|reason| format!("{}: {reason}", shape.name))?;
            rows.push(Row { input: shape.name, costs });
            progress.advance();
        }
        drop(progress);
        say(format!("{}\n{}", slowest(&names, &rows), table(built_in.name, &names, &rows)));
    }
    Ok(true)
}

fn compile_all(problem: &Problem, built_in: &BuiltIn) -> Result<Vec<(&'static str, Program)>> {
    let companion = |name: &'static str, text: &str| {
        let recipe = Recipe::for_ours(text, Origin::File(name.into()), problem.settings)?;
        standards::as_the_judge(&recipe.in_edition(USUAL_EDITION)).map(|program| (name, program))
    };
    let mut programs = vec![
        ("ours", contestant::compile(problem, None, calibration::untraced)?),
        companion("floor", FLOOR)?,
        companion("reference", &format!("{}{REFERENCE_MAIN}", built_in.reference_source))?,
    ];
    if let Some(solution) = &problem.settings.solution {
        let refused = |said: String| Fault::Source(format!("solution: CE\n{said}"));
        let program = contestant::compile(problem, Some(solution), calibration::untraced);
        let program = program.map_err(|fault| fault.on_refusal(refused))?;
        let remarks = [program.refusal(), standards::note_on_newer(&program)?];
        program.notes.iter().chain(remarks.iter().flatten()).for_each(note);
        note(format!("the solution is {}", program.made_as));
        programs.push(("solution", program));
    }
    for (_, program) in &mut programs {
        program.limits.time *= LENIENCE;
    }
    Ok(programs)
}

/// Every run that is timed is judged too.
fn race(names: &[&str], trials: &[Trial], input: &str, answer: String) -> Result<Vec<Cost>> {
    // The answer is found only once, since the reference would empty the caches before each run.
    let [for_floor, for_others] = ["read".into(), answer].map(|text| Input {
        answer: Some(StoredAnswer { file: String::new(), text }),
        ..Input::generated(input.into())
    });
    let mut costs = vec![Cost { milliseconds: f64::INFINITY, memory: None }; trials.len()];
    let mut spent = vec![Duration::ZERO; trials.len()];
    // Twice in a row, because the first run refills the caches that the last program emptied.
    for at in (0..ROUNDS).flat_map(|_| 0..trials.len()).flat_map(|at| [at, at]) {
        if spent[at] >= TIME_EACH {
            continue;
        }
        let input = if at == FLOORS_PLACE { &for_floor } else { &for_others };
        let outcome = trials[at].judge(input, trials[at].program.limits.time)?;
        if !outcome.is_accepted() {
            let details = excerpt(&format!("{}\n{}", answers(&outcome), ending(&outcome)), 2, 30);
            return Err(format!("{}: {}\n{details}", names[at], outcome.verdict.code()));
        }
        let cost = &mut costs[at];
        cost.milliseconds = cost.milliseconds.min(outcome.run.wall_time.as_secs_f64() * 1000.0);
        cost.memory = cost.memory.max(outcome.run.memory);
        spent[at] += outcome.run.wall_time;
    }
    Ok(costs)
}
