//! What is said below a verdict: why a run failed, or what a pass does not show.

use super::calls;
use super::printer::mebibytes;
use crate::build::built::Built;
use crate::build::Program;
use crate::judging::comparison::has_same_tokens;
use crate::judging::{difference, named_files, Finding, Outcome, Verdict, CLEARLY};
use crate::pipeline::{Generator, Judged, Source, Trial};
use crate::process::Report;
use crate::terminal::{both_ends, wrap, LARGEST_SHOWN_INPUT};
use crate::text::is_blank;
use crate::Result;
use std::collections::HashMap;

const MOST_FINDINGS: usize = 10;

/// Nothing that the judge measures tells these apart.
const USUAL_HOGS: &str =
    "the usual causes are large arrays, a queue that gets the same item again \
    and again, and deep recursion or recursion that never ends, since the stack counts too";

const RETURN_ZERO: &str =
    "any exit status but 0 is RE, whatever the output, so main must end with \
    `return 0;`. In C that takes `int main`, since a `void main` leaves the status to chance";

/// Explains one solution's failures, and gives no error and no advice twice.
#[derive(Default)]
pub struct Explainer {
    /// For each kind of crash, the case on which it was shown.
    crashes: HashMap<String, String>,
    has_tried_files: bool,
    has_advised_on_memory: bool,
}

impl Explainer {
    pub fn explain(&mut self, trial: &Trial, name: &str, failure: &Judged) -> Result<String> {
        let Judged { input, outcome, .. } = failure;
        let mut text = ending(outcome);
        if outcome.verdict == Verdict::RuntimeError {
            let findings =
                trial.sanitizer().map_or(Ok(Vec::new()), |sanitizer| sanitizer.findings(input))?;
            for Finding { place, what } in findings.iter().take(MOST_FINDINGS) {
                text += &format!("under the sanitizers: {place}: {what}\n");
            }
            if may_lack_a_return(trial, outcome) {
                text += &(wrap(RETURN_ZERO) + "\n");
            }
            if let Some(earlier) = self.crashes.get(&without_values(&text)) {
                return Ok(format!("the same error as on {earlier}"));
            }
            self.crashes.insert(without_values(&text), name.into());
        }
        if outcome.verdict == Verdict::MemoryLimit && !self.has_advised_on_memory {
            self.has_advised_on_memory = true;
            text += &(wrap(&why_over_memory(&trial.program, &outcome.run)) + "\n");
        }
        let is_plain =
            input.is_ascii() && outcome.expected.is_ascii() && outcome.run.output.is_ascii();
        if !is_plain {
            if let Some(cause) = trial.program.misencoding() {
                text += &format!("its strings may be garbled: {cause}\n");
            }
        }
        let is_mute = outcome.verdict == Verdict::WrongAnswer && outcome.run.output.is_empty();
        if (is_mute || !outcome.run.has_read) && !self.has_tried_files {
            self.has_tried_files = true;
            if let Some(recipe) = trial.recipe() {
                let advice = named_files::advice(recipe, &trial.program, input, outcome)?;
                text.extend(advice.map(|advice| wrap(&advice) + "\n"));
            }
        }
        Ok(format!("{}\n{text}", answers(outcome)))
    }
}

/// Whether it is C or C++ that has ended by itself, with no complaint to explain its status.
fn may_lack_a_return(trial: &Trial, outcome: &Outcome) -> bool {
    let is_c_family = trial.recipe().is_some_and(|recipe| recipe.language.is_c_family);
    let is_unexplained = outcome.run.errors.is_empty() || outcome.is_right_so_far;
    is_c_family && outcome.run.exit_code.is_some() && is_unexplained
}

fn why_over_memory(program: &Program, run: &Report) -> String {
    let Some(Built { recipe, .. }) = &program.built else { return USUAL_HOGS.into() };
    let empty = program.meter.empty_on_the_judge;
    if empty > program.limits.memory {
        let size = mebibytes(empty);
        return format!("on BOJ even an empty program in this language takes {size:.1} MiB");
    }
    // A stack that has overflowed is all but wholly touched, and so just short of the limit.
    let is_notable = run.untouched > program.limits.memory / 20;
    if is_notable && run.memory.unwrap_or(0) - run.untouched <= program.limits.memory {
        return format!(
            "{:.1} MiB of that was reserved but never touched, which BOJ counts too: {}",
            mebibytes(run.untouched),
            recipe.language.usual_reserves
        );
    }
    format!("{USUAL_HOGS}{}", recipe.terms().further_hogs)
}

/// The right answer beside the program's.
pub fn answers(outcome: &Outcome) -> String {
    let Outcome { run, expected, checker_said, doubts, .. } = outcome;
    if !outcome.has_answer {
        let cut = cut(run).map(|cut| format!("\n{cut}")).unwrap_or_default();
        return format!("nothing could answer this input, so the output was not compared{cut}");
    } else if outcome.is_right_so_far {
        return how_far_it_got(outcome);
    }
    let was_compared = outcome.is_refused() && checker_said.is_none();
    let show = if was_compared { difference::first } else { difference::starts };
    let mut text = show(expected, &run.output);
    if let Some(said) = checker_said {
        text += format!("\nthe checker refused it. {}", both_ends(said.trim())).trim_end();
    }
    if let Some(cut) = cut(run) {
        text += &format!("\nand {cut}");
    }
    if run.is_output_garbled {
        text += "\nthe output is not UTF-8";
    }
    // Below a crash, the name would seem to say whose errors follow.
    if outcome.verdict == Verdict::WrongAnswer {
        text += &outcome.line_on_the_answerer();
    }
    for doubt in doubts {
        text += &format!("\n{doubt}");
    }
    text
}

/// Says so if the output was longer than the judge keeps.
pub fn cut(run: &Report) -> Option<String> {
    let size = mebibytes(run.output.len() as u64);
    run.is_output_cut.then(|| format!("the output went on past {size:.0} MiB, and was cut there"))
}

/// For an output that is right so far.
fn how_far_it_got(outcome: &Outcome) -> String {
    if is_blank(&outcome.run.output) {
        return "it had printed nothing".into();
    } else if !has_printed_a_part(outcome) {
        return "its output was right, and whole".into();
    }
    let printed = outcome.run.output.lines().count();
    let lines = outcome.expected.lines().count();
    format!("its output was right so far, up to line {printed} of {lines}")
}

/// Whether it had printed some of the answer, but not all.
fn has_printed_a_part(Outcome { run, expected, is_right_so_far, .. }: &Outcome) -> bool {
    *is_right_so_far && !is_blank(&run.output) && !has_same_tokens(expected, &run.output)
}

/// How the program ended, in whole lines. Of a pass, that is nothing unless it is a close call.
pub fn ending(outcome: &Outcome) -> String {
    let Outcome { run, share, .. } = outcome;
    let errors = both_ends(run.errors.trim());
    let close_call = format!("a close call: {share:.2} times the limit, so another run or machine");
    let text = match (outcome.verdict, &run.crash) {
        (Verdict::RuntimeError, Some(crash)) => format!("{crash}\n{errors}"),
        (Verdict::WrongAnswer, _) if !errors.is_empty() => format!("standard error:\n{errors}"),
        _ if outcome.was_asleep => format!(
            "not slow code: it was ended after {} s in which it slept, was stopped, or waited \
             for the terminal",
            run.slept.as_secs()
        ),
        _ if outcome.is_close_call() => format!("{close_call} may pass it"),
        _ if outcome.has_barely_passed() => format!("{close_call} may fail it"),
        (Verdict::TimeLimit, _) if !run.was_stopped => {
            format!("far over: {share:.1} times the limit")
        }
        (Verdict::TimeLimit, _) if *share >= CLEARLY.into() => {
            format!("far over: it was still running at {CLEARLY} times the limit")
        }
        (Verdict::TimeLimit, _) => {
            format!("stopped at {share:.1} times the limit; it may need far more")
        }
        _ => return String::new(),
    };
    format!("{}\n", text.trim_end())
}

/// Paragraphs on what may make a program slow on this input. A faster interpreter mends no loop
/// and no mistake, so that advice comes last, and only if the cause is not `known`.
pub fn slowness(trial: &Trial, failure: &Judged, is_known: bool) -> Vec<String> {
    let problem = trial.problem;
    let Judged { place, input, outcome } = failure;
    let is_light = problem.is_light(input);
    let size = input.len();
    let mut advice = Vec::from_iter(calls::for_the_charge(&trial.program, outcome));
    // Without the charge it would have passed, so nothing else needs explaining.
    if outcome.is_slow_only_by_the_charge() && !advice.is_empty() {
        return advice;
    }
    advice.extend(calls::for_uncharged_writes(&trial.program, &outcome.run));
    let may_be_endless = outcome.run.was_stopped && !has_printed_a_part(outcome);
    // A built-in problem knows better what its sizes mean.
    if problem.built_in.is_none() && size <= LARGEST_SHOWN_INPUT && may_be_endless {
        advice.push(wrap(&format!(
            "This input has only {size} bytes. Unless its values ask for much work, a loop \
             may never end."
        )));
    }
    match (problem.built_in, problem.generator(*place)) {
        (_, Some(Generator::Shape(shape))) if !is_light => advice.push(wrap(shape.about)),
        (Some(built_in), _) if is_light || place.0 == Source::Small => {
            advice.push(wrap(built_in.why_small_input_is_slow));
        }
        _ => {}
    }
    if !is_light && !is_known {
        advice.extend(trial.recipe().and_then(|recipe| recipe.language.when_slow).map(wrap));
    }
    advice
}

/// A crash's message less what the input decides: quoted text, and numbers other than of lines.
fn without_values(message: &str) -> String {
    let unquoted =
        message.lines().flat_map(|line| line.split(['"', '\'']).step_by(2).chain(["\n"]));
    let mut kept = String::new();
    let mut is_in_place = false;
    for next in unquoted.flat_map(str::chars) {
        let is_number = next.is_ascii_digit() || next == '-';
        is_in_place = is_number && (is_in_place || kept.ends_with(':') || kept.ends_with("line "));
        if is_in_place || !is_number {
            kept.push(next);
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::without_values;

    #[test]
    fn errors_differ_by_their_place_and_kind_but_not_by_their_values() {
        let python =
            |line: u8, error: &str| without_values(&format!("File \"a.py\", line {line}\n{error}"));
        assert_eq!(python(12, "KeyError: '#'"), python(12, "KeyError: '.'"));
        assert_ne!(python(12, "KeyError: '#'"), python(13, "KeyError: '#'"));
        assert_ne!(python(12, "KeyError: '#'"), python(12, "ValueError: '#'"));
        let java =
            |index: i8, line: u8| without_values(&format!("Index {index}\nat f(a.java:{line})"));
        assert_eq!(java(-1, 12), java(25, 12));
        assert_ne!(java(-1, 12), java(-1, 13));
    }
}
