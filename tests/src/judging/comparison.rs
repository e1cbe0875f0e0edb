//! An output beside the right answer, token by token.

use crate::terminal::clip;

/// The characters of each that are shown, and those of them that come before a difference.
const WIDTH: usize = 100;
const LEAD_IN: usize = 30;

pub fn is_same(expected: &str, actual: &str) -> bool {
    expected.split_ascii_whitespace().eq(actual.split_ascii_whitespace())
}

/// The start of each.
pub fn starts(expected: &str, actual: &str) -> String {
    side_by_side(expected, actual, 0)
}

/// The same, or of long ones the place where they first differ.
pub fn difference(expected: &str, actual: &str) -> String {
    let is_long = |text: &str| spaced(text).nth(WIDTH).is_some();
    if !(is_long(expected) || is_long(actual)) || is_same(expected, actual) {
        return starts(expected, actual);
    }
    let tokens = expected.split_ascii_whitespace().zip(actual.split_ascii_whitespace());
    let token = tokens.take_while(|(one, other)| one == other).count();
    let character =
        spaced(expected).zip(spaced(actual)).take_while(|(one, other)| one == other).count();
    let place = match (place_of(token, expected), place_of(token, actual)) {
        (Some(right), Some(given)) if right == given => right,
        (Some(right), Some(given)) => format!("{right} of the answer; {given} of the output"),
        (Some(right), None) => format!("{right} of the answer, before which the output ends"),
        (None, given) => {
            format!("{} of the output, after the answer's end", given.unwrap_or_default())
        }
    };
    let pieces = side_by_side(expected, actual, character.saturating_sub(LEAD_IN));
    format!("{pieces}\nfirst difference: {place}")
}

/// The characters of the tokens, with one space between two.
fn spaced(text: &str) -> impl Iterator<Item = char> + '_ {
    text.split_ascii_whitespace().flat_map(|token| [' '].into_iter().chain(token.chars())).skip(1)
}

fn side_by_side(expected: &str, actual: &str, skipped: usize) -> String {
    let show = |text: &str| match spaced(text).skip(skipped).take(WIDTH + 1).collect::<String>() {
        piece if piece.is_empty() => "(nothing)".to_string(),
        piece if skipped > 0 => format!("...{}", clip(&piece, WIDTH)),
        piece => clip(&piece, WIDTH),
    };
    format!("expected: {}\nactual:   {}", show(expected), show(actual))
}

/// Where the token stands that has so many before it.
fn place_of(token: usize, text: &str) -> Option<String> {
    let mut places = (1..).zip(text.lines()).flat_map(|(line, words): (usize, &str)| {
        (1..=words.split_ascii_whitespace().count()).map(move |at| (line, at))
    });
    places.nth(token).map(|(line, at)| format!("line {line}, token {at}"))
}

#[cfg(test)]
mod tests {
    use super::difference;

    #[test]
    fn a_long_answer_is_shown_where_it_differs() {
        let start = "10 20 30\n".repeat(50);
        let shown = |right: &str, given: &str| {
            difference(&(start.clone() + right), &(start.clone() + given))
        };
        assert_eq!(
            shown("1 22 3", "1 23 3"),
            "expected: ...10 20 30 10 20 30 10 20 30 1 22 3\n\
             actual:   ...10 20 30 10 20 30 10 20 30 1 23 3\n\
             first difference: line 51, token 2"
        );
        assert!(shown("1 2", "1\r\n\r\n3")
            .ends_with("line 51, token 2 of the answer; line 53, token 1 of the output"));
        assert!(shown("1", "")
            .ends_with("line 51, token 1 of the answer, before which the output ends"));
        assert!(shown("", "1").ends_with("line 51, token 1 of the output, after the answer's end"));
        let digits = "7".repeat(500);
        assert!(difference(&format!("{digits}1"), &format!("{digits}2"))
            .contains("771\nactual:   ...77"));
        assert_eq!(difference("1\n2", "1 3"), "expected: 1 2\nactual:   1 3");
    }
}
