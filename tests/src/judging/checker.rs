//! A problem's own judge of outputs, called as testlib's are.

use super::comparison::trimmed;
use crate::build::helper::Helper;
use crate::process::report::Report;
use crate::process::scratch::Scratch;
use crate::Result;

/// Beside a checker, a right output may be far longer than the reference's.
pub const ROOM: usize = 64 << 20;

pub struct Checker<'a>(pub Helper<'a>);

/// A checker's run that ended in a decision.
pub struct Ruling {
    pub is_right: bool,
    pub run: Report,
}

impl Checker<'_> {
    /// Many languages crash with a status of 1. So a refusal counts only if the answer itself passes.
    pub fn rule(&self, input: &str, output: &str, answer: &str) -> Result<Ruling> {
        // Many checkers refuse a space at a line's end, or a final line end.
        let [output, answer] = &[output, answer].map(trimmed);
        let ruling = self.ask(input, output, answer)?;
        if !ruling.is_right {
            if let Ruling { is_right: false, run } = self.ask(input, answer, answer)? {
                return Err(self.0.blame(
                    "refuses the expected answer too, so one of the two is at fault",
                    &run,
                ));
            }
        }
        Ok(ruling)
    }

    fn ask(&self, input: &str, output: &str, answer: &str) -> Result<Ruling> {
        let scratch = Scratch::new()?;
        let files = [("input", input), ("output", output), ("answer", answer)];
        let paths = files
            .map(|(name, text)| Ok(scratch.write(name, text.as_bytes())?.display().to_string()));
        let run = self.0.run("", &paths.into_iter().collect::<Result<Vec<_>>>()?)?;
        match run.exit_code {
            Some(code @ 0..=2) => Ok(Ruling { is_right: code == 0, run }),
            _ => Err(self
                .0
                .blame(&format!("failed ({})", run.crash.as_deref().unwrap_or_default()), &run)),
        }
    }
}
