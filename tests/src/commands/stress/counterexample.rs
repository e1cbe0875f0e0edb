//! What `stress` says of a failure, and where it saves the input.

use crate::catalog::cases;
use crate::catalog::tasks::Task;
use crate::commands::contestant::Contestant;
use crate::examiners::input::{Failure, Input, Stage};
use crate::examiners::trial::Trial;
use crate::judging::verdict::Verdict;
use crate::problems::diagnosis::Mistake;
use crate::terminal::{excerpt, paint, say, shell_word, wrap, LARGEST_SHOWN_INPUT};
use crate::{checkout, Result};

/// Gives the lines that say where the input was saved, which end the report.
pub fn report(
    task: &Task,
    contestant: &Contestant,
    trial: &Trial,
    mut failure: Failure,
) -> Result<String> {
    let (&Trial { examiner, program, seed, .. }, is_slow) = (trial, failure.outcome.is_slow());
    let code = paint(&format!("{:4}", failure.outcome.verdict.code()), false);
    say(format!("  {code} {}:{}", failure.origin, failure.outcome.cost()));
    let (first_stage, first_size) = (failure.stage, failure.input.text.len());
    let mistake = examiner.investigate(program, seed, &mut failure)?;

    let Failure { input: Input { text: input, about, .. }, outcome, .. } = &failure;
    say(match input.len() {
        size if size < first_size && failure.stage == first_stage => {
            format!("\nInput, shrunk from {first_size} to {size} bytes:")
        }
        size => format!("\nInput of {size} bytes:"),
    });
    let shown_lines = if is_slow && input.len() > LARGEST_SHOWN_INPUT { 2 } else { 30 };
    say(excerpt(input, 0, shown_lines));
    let details = format!("{}\n{}", outcome.answers(), contestant.explanation(input, outcome)?);
    say(excerpt(&details, 0, usize::MAX));
    if outcome.verdict == Verdict::TimeLimit && failure.stage != Stage::Stored {
        say(format!("\n{}\nThe judge's own tests may be milder.", examiner.legality()));
    }
    if is_slow && !about.is_empty() {
        say(format!("\n{}", wrap(about)));
    }
    if input.len() <= LARGEST_SHOWN_INPUT {
        examiner.draw(input).iter().for_each(|drawing| say(format!("\n{drawing}")));
    }
    let is_light = examiner.why_slow_though_light(input).is_some();
    match mistake {
        Some(Mistake { name, advice }) => {
            say(format!("\nLikely mistake: {name}\n{}", wrap(advice)))
        }
        // A faster interpreter mends no loop and no mistake.
        None if is_slow && !is_light && !contestant.when_slow().is_empty() => {
            say(format!("\n{}", wrap(contestant.when_slow())));
        }
        None => {}
    }
    let kind = if outcome.is_close_call() { "close-calls" } else { "counterexamples" };
    let paths = cases::save(task, kind, &format!("seed-{seed}"), input, &outcome.expected)?;
    let paths @ [input, ..] = &paths.map(|path| checkout::show(&path));
    if outcome.is_close_call() {
        return Ok(format!("\nNot saved as a counterexample. To profile it, use {input}"));
    }
    let words = paths.each_ref().map(|path| shell_word(path)).join(" ");
    Ok(format!("\nSaved as {input}. To keep it as a case:\ncp {words}"))
}
