//! What `check` says of one solution's failures: the first in full, and no error twice.

use crate::commands::contestant::Contestant;
use crate::examiners::examiner::Examiner;
use crate::judging::verdict::{Outcome, Verdict};
use crate::terminal::{excerpt, wrap, LARGEST_SHOWN_INPUT};
use crate::Result;
use std::collections::hash_map::{Entry, HashMap};

pub struct Failures<'a> {
    contestant: &'a Contestant,
    examiner: &'a dyn Examiner,
    /// The name and the verdict of the first case that failed.
    pub first: Option<(String, Verdict)>,
    /// Each explanation that was given, and on which case.
    explained: HashMap<String, String>,
}

impl<'a> Failures<'a> {
    pub fn new(contestant: &'a Contestant, examiner: &'a dyn Examiner) -> Self {
        Failures { contestant, examiner, first: None, explained: HashMap::new() }
    }

    /// Why a case is bad. A long reason, such as a reference that cannot be built, is given once.
    pub fn describe_fault(&mut self, case: &str, reason: &str) -> String {
        let Some((first, rest)) = reason.split_once('\n') else { return reason.into() };
        match self.explained.entry(reason.into()).or_insert(case.into()) {
            earlier if earlier != case => format!("{first}, as on {earlier}"),
            _ => format!("{first}\n{}", excerpt(rest, 7, usize::MAX)),
        }
    }

    pub fn describe(&mut self, case: &str, input: &str, outcome: &Outcome) -> Result<String> {
        let mut text = String::new();
        if self.first.is_none() && input.len() <= LARGEST_SHOWN_INPUT {
            text = format!("input:\n{}\n", excerpt(input, 2, 30));
        }
        self.first.get_or_insert((case.into(), outcome.verdict));
        text += &(outcome.answers() + "\n");
        let mut explanation = self.contestant.explanation(input, outcome)?;
        if outcome.is_slow() {
            // Each case says how far over it is, and only the advice would be repeated.
            text += &explanation;
            let usual_cause = self.examiner.why_slow_though_light(input);
            explanation = wrap(usual_cause.unwrap_or(self.contestant.when_slow()));
        }
        let is_crash = outcome.verdict == Verdict::RuntimeError;
        let kind = if is_crash { without_values(&explanation) } else { explanation.clone() };
        Ok(match self.explained.entry(kind) {
            Entry::Occupied(earlier) if is_crash => {
                format!("the same error as on {}", earlier.get())
            }
            Entry::Occupied(_) => text,
            Entry::Vacant(place) => {
                place.insert(case.into());
                text + &explanation
            }
        })
    }
}

/// A crash's message less what the input decides: quoted text, and numbers other than of lines.
fn without_values(message: &str) -> String {
    let unquoted =
        message.lines().flat_map(|line| line.split(['"', '\'']).step_by(2).chain(["\n"]));
    let (mut kept, mut is_in_place) = (String::new(), false);
    for next in unquoted.flat_map(str::chars) {
        let is_number = next.is_ascii_digit() || next == '-';
        is_in_place = is_number && (is_in_place || kept.ends_with(':') || kept.ends_with("line "));
        kept.extend((is_in_place || !is_number).then_some(next));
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
