//! Before a WA by a reference stands, one's own references may side with the solution.

use super::input::Input;
use super::no_verdict::dispute;
use super::problem::Problem;
use crate::judging::comparison::has_same_words;
use crate::judging::Outcome;
use crate::{Fault, Result};

const REASON: &str = "two references disagree, and one sides with the solution";
const ENDING: &str = ", which would pass the solution\n\
    work this input out by hand; docs/problems.md says what to do then";

/// Fails if a later reference of one's own would pass the output that the one of this `rank` fails.
pub fn ask(problem: &Problem, rank: usize, input: &Input, outcome: &Outcome) -> Result<(), Fault> {
    let Some(answerer) = problem.references[rank].program() else { return Ok(()) };
    let Outcome { expected, run, .. } = outcome;
    // The agreement among one's own settles all but spacing, and has left out only the slow ones.
    let is_settled = answerer.is_own && !has_same_words(expected, &run.output);
    for other in problem.own_references_after(rank) {
        if is_settled && !other.has_been_slow() {
            continue;
        }
        let Some(answer) = other.second_answer(input)? else { continue };
        match problem.referee.refusal(&input.text, &run.output, &answer) {
            Ok(None) => {
                return Err(dispute(REASON, [(answerer, expected), (other, &answer)], ENDING));
            }
            // Its answer may be wrong in some other way, perhaps so that the checker fails.
            Ok(Some(_)) | Err(Fault::Helper(_)) => {}
            Err(fault) => return Err(fault),
        }
        if matches!(problem.do_references_agree(input, expected, &answer), Ok(true)) {
            answerer.record_confirmation();
        }
    }
    Ok(())
}
