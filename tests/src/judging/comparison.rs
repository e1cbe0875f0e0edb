//! Whether an output is the right answer. `docs/judges.md` says where the rules are from.

use crate::judges::Judge;
use crate::text;

pub fn is_same(judge: Judge, expected: &str, actual: &str) -> bool {
    match judge {
        Judge::Boj => on_one_line(&trimmed(expected)).eq(on_one_line(&trimmed(actual))),
        Judge::Codeforces => has_same_tokens(expected, actual),
    }
}

/// Without the spaces at each line's end, the blank lines at the end, and the last line end.
pub fn trimmed(text: &str) -> String {
    let lines = text.trim_end_matches([' ', '\t', '\r', '\n']).split('\n');
    lines.map(|line| line.trim_end_matches([' ', '\t', '\r'])).collect::<Vec<_>>().join("\n")
}

/// With a space for each line end.
pub fn on_one_line(text: &str) -> impl Iterator<Item = u8> + '_ {
    text.bytes().map(|byte| if byte == b'\n' { b' ' } else { byte })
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
    fn boj_counts_the_spacing_that_codeforces_ignores() {
        for (actual, is_right_on_boj) in [
            (" a b\nc", true),
            (" a b \t\r\nc \n\n \n", true),
            (" a\nb c", true),
            (" a \nb\nc", true),
            ("a b\nc", false),
            (" a b\n c", false),
            (" a  b\nc", false),
            (" a\tb\nc", false),
            (" a b\n\nc", false),
            ("\n a b\nc", false),
        ] {
            assert_eq!(is_same(Judge::Boj, " a b \nc\n", actual), is_right_on_boj, "{actual:?}");
            assert!(is_same(Judge::Codeforces, " a b \nc\n", actual), "{actual:?}");
        }
        assert!(Judge::ALL.iter().all(|&judge| !is_same(judge, "a b", "ab")));
    }
}
