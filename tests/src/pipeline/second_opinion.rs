//! Before a WA by a reference stands, the references of the other folders are asked.

use super::input::Input;
use super::no_verdict::undecided;
use super::problem::Problem;
use super::reference_program::{Opinion, ReferenceProgram};
use super::waits::Wait;
use crate::judging::Outcome;
use crate::{Fault, Result};

/// Fails if another folder's reference sides with the solution against the `answerer`.
pub fn ask(
    problem: &Problem,
    answerer: &ReferenceProgram,
    input: &Input,
    outcome: &Outcome,
) -> Result<(), Fault> {
    let is_in_its_folder = |other: &&ReferenceProgram| other.folder() == answerer.folder();
    // Those of the lower folders have been asked before it, and have failed.
    let from_its_folder_up =
        problem.reference_programs().skip_while(|other| !is_in_its_folder(other));
    for other in from_its_folder_up.skip_while(is_in_its_folder) {
        match answer_that_sides(problem, other, input, &outcome.run.output) {
            Ok(Some(answer)) => return Err(dispute(outcome, other, &answer)),
            // It has failed, or it is wrong in some other way, perhaps so that the checker fails.
            Ok(None) | Err(Fault::Helper(_)) => {}
            Err(fault) => return Err(fault),
        }
    }
    Ok(())
}

/// The reference's answer, if the `output` would be right by that.
fn answer_that_sides(
    problem: &Problem,
    reference: &ReferenceProgram,
    input: &Input,
    output: &str,
) -> Result<Option<String>, Fault> {
    let Opinion::Answer(answer) = reference.ask(input, Wait::Brief)? else {
        return Ok(None);
    };
    let is_accepted = problem.referee.refusal(&input.text, output, &answer)?.is_none();
    Ok(is_accepted.then_some(answer))
}

fn dispute(outcome: &Outcome, other: &ReferenceProgram, its_answer: &str) -> Fault {
    let reason = "two references disagree, and one sides with the solution";
    let ending = format!(
        "{}\n\
         the actual one is from {}, which would pass the solution\n\
         work this input out by hand; docs/problems.md says what to do then",
        outcome.line_on_the_answerer(),
        other.helper.name,
    );
    undecided(reason, &outcome.expected, its_answer, &ending)
}
