//! What `stress` says of a failure.

use super::saving;
use crate::commands::explanation::Explainer;
use crate::commands::printer::{Mark, Printer};
use crate::commands::{explanation, printer};
use crate::judging::Verdict;
use crate::pipeline::shortening::{self, Dispute};
use crate::pipeline::{coaching, Judged, Problem, Source, Trial};
use crate::problems::Mistake;
use crate::terminal::{excerpt, note, say, wrap, LARGEST_SHOWN_INPUT};
use crate::Result;

const CHARGED_IF_KEPT: &str =
    "Unlike a generator's input, a stored case is charged for its system calls. \
    So if you keep this one, it may be TLE even once the output is right.";

/// What a closer look makes of a failure.
enum Finding {
    /// With the known mistake that the program behaves like, if there is one.
    Stands(Option<&'static Mistake>),
    Overturned(Dispute),
}

/// Gives the lines that say where the input is, which end the report.
pub fn report(trial: &Trial, mut failure: Judged, printer: &mut Printer) -> Result<String> {
    let problem = trial.problem;
    let first_place = failure.place;
    let first_input = failure.input.clone();
    let mark = Mark::Judged(failure.outcome.verdict);
    let name = format!("{}:", problem.title(first_place));
    let cost = printer::cost(&failure.outcome);

    // A verdict is said at once, unless it might have to be taken back.
    let is_open = shortening::may_overturn(trial, &failure);
    if !is_open {
        printer.line(mark, &name, &cost);
    }
    let mistake = match investigate(trial, &mut failure)? {
        Finding::Stands(mistake) => mistake,
        Finding::Overturned(dispute) => return report_dispute(problem, dispute, printer),
    };
    if is_open {
        printer.line(mark, &name, &cost);
    }

    let Judged { place, input, outcome } = &failure;
    let first_size = first_input.len();
    let size = input.len();
    if *place != first_place {
        let shorter = format!("a shorter one that fails is {}", problem.title(*place));
        printer::note(format!("that input has {first_size} bytes; {shorter}"));
    }
    say(if size < first_size && *place == first_place {
        format!("\nInput, shrunk from {first_size} to {size} bytes:")
    } else {
        format!("\nInput of {size} bytes:")
    });
    let is_small = size <= LARGEST_SHOWN_INPUT;
    say(excerpt(input, 0, if outcome.is_slow() && !is_small { 2 } else { 30 }));
    say(excerpt(&Explainer::default().explain(trial, "", &failure)?, 0, usize::MAX));

    let mut paragraphs = Vec::new();
    let may_be_unfair = outcome.verdict == Verdict::TimeLimit || !outcome.has_answer;
    if may_be_unfair && place.0 != Source::Stored {
        paragraphs.push(legality(problem, &failure));
    }
    if outcome.is_slow() {
        paragraphs.extend(explanation::slowness(trial, &failure, mistake.is_some()));
    }
    let limit = trial.program.limits.time;
    if !outcome.is_slow() && !outcome.waived_charge.is_zero() && outcome.would_be_near(limit) {
        paragraphs.push(wrap(CHARGED_IF_KEPT));
    }
    if is_small {
        paragraphs.extend(problem.built_in.map(|built_in| (built_in.draw)(input)));
    }
    if let Some(Mistake { name, advice }) = mistake {
        paragraphs.push(format!("Likely mistake: {name}\n{}", wrap(advice)));
    }
    paragraphs.iter().for_each(|paragraph| say(format!("\n{paragraph}")));

    if place.0 == Source::Stored && *input == first_input {
        return Ok(format!("\nThis is the stored case {}.", problem.cases[place.1].name));
    }
    saving::failure(problem, &failure)
}

/// Makes the failure small.
fn investigate(trial: &Trial, failure: &mut Judged) -> Result<Finding> {
    let Some(built_in) = trial.problem.built_in else {
        match shortening::shorten(trial, failure) {
            Ok(Some(dispute)) => return Ok(Finding::Overturned(dispute)),
            Ok(None) => {}
            // With a counterexample in hand, a fault only ends the search for a better one.
            Err(fault) => note(String::from(fault)),
        }
        return Ok(Finding::Stands(None));
    };
    let (mistake, smaller) = coaching::name_mistake(built_in, trial, failure);
    coaching::make_small(built_in, trial, failure, smaller)?;
    Ok(Finding::Stands(mistake))
}

fn report_dispute(problem: &Problem, dispute: Dispute, printer: &mut Printer) -> Result<String> {
    let Dispute { place, input, fault } = dispute;
    printer.result(&format!("{}:", problem.title(place)), Err(fault))?;
    saving::undecided(problem, &input)
}

/// How much a failure on a generated input says about the judge's own tests.
fn legality(problem: &Problem, failure: &Judged) -> String {
    let legal = match problem.built_in {
        Some(_) => "This input is legal: it keeps to the statement's limits.",
        None => "This input is legal if the folder's generator keeps to the statement.",
    };
    let is_heavy = failure.input.len() > LARGEST_SHOWN_INPUT && !problem.is_light(&failure.input);
    format!("{legal}{}", if is_heavy { "\nThe judge's own tests may be milder." } else { "" })
}
