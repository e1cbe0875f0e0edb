//! Whether an output is the right answer. `docs/judges.md` says where the rules are from.

use crate::judges::Judge;
use crate::text;

pub fn is_same(judge: Judge, expected: &str, actual: &str) -> bool {
    match judge {
        // An answer's own padding is right, but is never demanded.
        Judge::Boj => [with_padding(expected), trimmed(expected)]
            .iter()
            .any(|answer| is_same_on_boj(answer, &with_padding(actual))),
        Judge::Codeforces => has_same_tokens(expected, actual),
    }
}

/// Whether `actual` is right as far as it goes. It may break off within a token.
pub fn is_start_of(judge: Judge, expected: &str, actual: &str) -> bool {
    let marks = actual.bytes().filter(|byte| !byte.is_ascii_whitespace()).count();
    let mut places_of_marks =
        (0..expected.len()).filter(|&at| !expected.as_bytes()[at].is_ascii_whitespace());
    let end = places_of_marks.nth(marks).unwrap_or(expected.len());
    expected.get(..end).is_some_and(|start| is_same(judge, start, actual))
}

/// A line end may stand for a space, or else have one space before it.
fn is_same_on_boj(one: &str, other: &str) -> bool {
    one.replace('\n', " ") == other.replace('\n', " ")
        || one.replace(" \n", "\n") == other.replace(" \n", "\n")
}

/// With plain line ends, and without the spacing at its very end.
pub fn with_padding(text: &str) -> String {
    text.trim_end_matches([' ', '\t', '\r', '\n']).replace("\r\n", "\n")
}

/// Without the spacing at the end of any line.
pub fn trimmed(text: &str) -> String {
    let lines = text.trim_end_matches([' ', '\t', '\r', '\n']).split('\n');
    lines.map(|line| line.trim_end_matches([' ', '\t', '\r'])).collect::<Vec<_>>().join("\n")
}

pub fn has_same_tokens(one: &str, other: &str) -> bool {
    one.split_ascii_whitespace().eq(other.split_ascii_whitespace())
}

/// Whether they differ at most in spacing, and in characters that take no place of their own.
pub fn has_same_words(one: &str, other: &str) -> bool {
    fn words(text: &str) -> impl Iterator<Item = String> + '_ {
        let words = text.split_whitespace().map(|word| word.replace(text::is_invisible, ""));
        words.filter(|word| !word.is_empty())
    }
    words(one).eq(words(other))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_output_that_breaks_off_is_right_so_far_by_the_same_rules() {
        let is_right = |actual| is_start_of(Judge::Boj, "10 20\n가나\n", actual);
        assert!(["", "1", "10 ", "10 2", "10 20 \n가", "10 20\n가나\n"].into_iter().all(is_right));
        assert!(!["2", "1 0", "10  2", "10 20\na", "10 20\n가나\n1"].into_iter().any(is_right));
    }

    #[test]
    fn boj_counts_the_spacing_that_codeforces_ignores() {
        let right = [" a b\nc", " a b \r\nc \t\n\n \n", " a\nb c", " a b  \nc"];
        let padded = [" a b   \nc", " a b\t\nc", " a \nb\nc"];
        let spaced = ["a b\nc", " a  b\nc", " a\tb\nc", " a b\n\nc", "\n a b\nc"];
        for actual in right.iter().chain(&padded).chain(&spaced) {
            assert_eq!(
                is_same(Judge::Boj, " a b  \nc\n", actual),
                right.contains(actual),
                "{actual:?}"
            );
            assert!(is_same(Judge::Codeforces, " a b  \nc\n", actual), "{actual:?}");
        }
        assert!(Judge::ALL.iter().all(|&judge| !is_same(judge, "a b", "ab")));
    }
}
