//! `check`: a verdict for each stored case.

use crate::cases::{self, Case};
use crate::problems::Problem;
use crate::run::program::Program;
use crate::settings::Settings;
use crate::terminal::{paint, say};
use crate::Result;

pub fn run(settings: &Settings) -> Result<bool> {
    let (mut passed, mut failed) = (0, 0);
    for problem in settings.problems() {
        let program = super::contestant(problem, settings)?;
        let cases = cases::find(problem)?;
        let width = cases.iter().map(|case| case.name.chars().count()).max().unwrap_or(0);
        let counted_before = passed + failed;
        for case in &cases {
            let (code, note) = match &program {
                Some(program) => judge(problem, program, case, settings.solution.is_some())
                    .unwrap_or_else(|reason| ("BAD", reason)),
                None => ("CE", String::new()),
            };
            let is_good = matches!(code, "AC" | "SKIP");
            say(format!("  {} {:width$} {note}", paint(&format!("{code:4}"), is_good), case.name)
                .trim_end());
            passed += usize::from(code == "AC");
            failed += usize::from(!is_good);
        }
        if passed + failed == counted_before {
            let folder = format!("tests/cases/{}/", problem.name());
            say(format!(
                "  {} no case to run: put NAME.in and NAME.out in {folder}",
                paint("BAD ", false)
            ));
            failed += 1;
        }
    }
    say(format!("{passed} passed, {failed} failed"));
    Ok(failed == 0)
}

/// A verdict's code and what to say beside it. The error is a fault of the case itself.
fn judge(
    problem: &dyn Problem,
    program: &Program,
    case: &Case,
    is_foreign: bool,
) -> Result<(&'static str, String)> {
    let (mut input, expected) = (cases::read(&case.input)?, case.answer()?);
    // Our solvers promise to cope with untidy input. Other people's do not.
    if is_foreign {
        input = problem.tidy(&input)?;
        if let Err(reason) = problem.check_promises(&input) {
            return Ok(("SKIP", format!("no judge would send this: {reason}")));
        }
    }
    let outcome = program.judge(&input, &expected, problem.limits())?;
    let details = if outcome.is_accepted() { String::new() } else { outcome.details(7) };
    Ok((outcome.verdict.code(), format!("{}\n{details}", outcome.cost())))
}
