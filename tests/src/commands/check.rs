//! `check`: a verdict for each stored case, or for CASE alone.

use super::contestant;
use super::coverage::Coverage;
use super::explanation::{self, Explainer};
use super::printer::{self, Mark, Printer};
use crate::build::standards;
use crate::catalog::{cases, strays};
use crate::judging::{Outcome, Verdict};
use crate::pipeline::{results, Judged, Place, Problem, Source, Trial};
use crate::settings::Settings;
use crate::terminal::{excerpt, say, shell_word, LARGEST_SHOWN_INPUT};
use crate::text::is_blank;
use crate::Result;

const MOST_LINES_OF_OUTPUT: usize = 100;

pub fn run(settings: &Settings) -> Result<bool> {
    let mut printer = Printer::default();
    let mut next_steps = Vec::new();
    for task in settings.tasks() {
        let mut problem = Problem::new(&task, settings, 0)?;
        if let Some(name) = &settings.case {
            problem.cases = vec![cases::named(settings.only_task("CASE")?, name)?];
        }
        let before = printer;
        if let Some(trial) = contestant::prepare(&problem, Source::Stored)? {
            next_steps.extend(judge_all(&trial, &mut printer)?);
        } else {
            problem.cases.iter().for_each(|case| printer.line(Mark::NotCompiled, &case.name, ""));
        }
        if printer == before {
            printer.line(Mark::Bad, "no case to run:", &how_to_get_a_case(&problem));
        }
        if settings.case.is_none() {
            printer.strays(strays::find(&task, settings.solution_file()))?;
        }
    }
    if settings.case.is_none() {
        printer.strays(strays::passed_over(settings.task.as_ref()))?;
    }
    next_steps.iter().for_each(say);
    printer.summary();
    Ok(printer.failed == 0)
}

/// Gives the lines on what to do next.
fn judge_all(trial: &Trial, printer: &mut Printer) -> Result<Vec<String>> {
    let problem = trial.problem;
    let before = *printer;
    let mut explainer = Explainer::default();
    let width = problem.cases.iter().map(|case| case.name.chars().count()).max().unwrap_or(0);
    let mut first_failure = None;
    let mut has_been_slow = false;
    let mut coverage = Coverage::default();
    for (Place(_, index), result) in results(trial, Source::Stored) {
        let case = &problem.cases[index];
        // The verdict is printed first, since its details may need another build.
        let label = format!("{:width$}", case.name);
        let result = result.map_err(|unjudged| unjudged.fault);
        let Some(judged) = printer.result(&label, result)? else { continue };
        if case.answer.is_none() {
            printer::details(&without_an_answer_file(problem, &judged.outcome));
        }
        if problem.settings.case.is_some() && !judged.outcome.has_answer {
            printer::details(&output_of(&judged.outcome));
        }
        if !judged.outcome.has_failed() {
            coverage.record(trial, &judged);
            printer::details(&explanation::cut(&judged.outcome.run).unwrap_or_default());
            printer::details(&explanation::ending(&judged.outcome));
            continue;
        }
        if first_failure.is_none() && judged.input.len() <= LARGEST_SHOWN_INPUT {
            printer::details(&format!("input:\n{}", excerpt(&judged.input, 2, 30)));
        }
        printer::details(&explainer.explain(trial, &case.name, &judged)?);
        if judged.outcome.is_slow() && !has_been_slow {
            has_been_slow = true;
            printer::details(&explanation::slowness(trial, &judged, false).join("\n"));
        }
        first_failure.get_or_insert(judged);
    }
    printer::notes_on_references(problem);
    printer::note_on_the_validator(problem);
    printer.refusal(trial);
    if let Some(failure) = first_failure {
        let steps = after_a_failure(problem, &failure);
        return Ok(Vec::from_iter(steps.map(|steps| format!("\n{steps}\n"))));
    } else if printer.failed > before.failed || coverage.is_empty() {
        return Ok(Vec::new());
    }
    if let Some(reason) = coverage.why_no_pass(problem) {
        printer.line(Mark::Bad, "no verdict:", &reason);
    }
    coverage.advice_on_calls.iter().for_each(printer::note);
    if let Some(note) = standards::note_on_newer(&trial.program)? {
        printer::note(note);
    }
    // The project's own tests stress its two solvers.
    if problem.built_in.is_some() && !problem.has_guest() {
        return Ok(Vec::new());
    }
    Ok(coverage.after_check(trial))
}

fn without_an_answer_file(problem: &Problem, outcome: &Outcome) -> String {
    match (outcome.verdict, &outcome.answerer) {
        // Its explanation names the reference.
        (Verdict::WrongAnswer, Some(_)) => String::new(),
        (_, Some(reference)) => format!("no answer file: judged by {reference}"),
        (_, None) if outcome.has_answer => "no answer file: judged by the reference".into(),
        (Verdict::Uncompared, _) if problem.references.is_empty() => {
            "not compared: it has no answer file, and so needs a reference".into()
        }
        (Verdict::Uncompared, _) => {
            "not compared: it has no answer file, and no reference answered it".into()
        }
        // The explanation of its failure says so.
        _ => String::new(),
    }
}

/// For a CASE that nobody can answer, whose output only the user can judge.
fn output_of(Outcome { run, .. }: &Outcome) -> String {
    if is_blank(&run.output) {
        return "it printed nothing".into();
    }
    format!("output:\n{}", excerpt(&run.output, 2, MOST_LINES_OF_OUTPUT))
}

/// The command line for the same problem and settings.
fn again(command: &str, problem: &Problem) -> String {
    problem.settings.repeated_for(command, problem.task)
}

fn after_a_failure(problem: &Problem, failure: &Judged) -> Option<String> {
    let stress = again("stress", problem);
    let case = shell_word(&problem.cases[failure.place.1].name);
    if let Some(built_in) = problem.built_in {
        return Some(format!(
            "To find a small input that fails, and the mistake if it is a common one:\n  {stress}\n\
             To see the right answer drawn:\n  make explain PROBLEM={} CASE={case}",
            built_in.name
        ));
    }
    // A small input seldom shows why a program is slow, or why it takes much memory.
    match failure.outcome.verdict {
        Verdict::TimeLimit => {
            Some(format!("To time that case alone:\n  {} CASE={case}", again("check", problem)))
        }
        Verdict::MemoryLimit => None,
        _ if problem.small.is_empty() => None,
        _ if failure.input.len() <= LARGEST_SHOWN_INPUT => {
            Some(format!("Once that case passes, try generated inputs:\n  {stress}"))
        }
        _ => Some(format!("To find a short input that fails:\n  {stress}")),
    }
}

fn how_to_get_a_case(problem: &Problem) -> String {
    let remedy = format!("put NAME.in and NAME.out in {}", problem.task.place());
    match (problem.cases.is_empty(), problem.has_generators()) {
        (false, _) => "all were skipped".into(),
        (true, false) => remedy,
        (true, true) => format!("{remedy}, or run {}", again("stress", problem)),
    }
}
