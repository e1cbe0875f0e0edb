//! Whether an output may differ from an answer only because a tie was rounded the other way.

use super::comparison::is_same;
use crate::judges::Judge;

/// Whether the output would be right, but for such numbers. Text may touch them, as in `37.5%`.
pub fn may_be_a_tie(judge: Judge, expected: &str, actual: &str) -> bool {
    let mut right_numbers = decimals(expected);
    let mut mended = String::new();
    let mut copied = 0;
    for (start, given) in decimals(actual) {
        let Some((_, right)) = right_numbers.next() else { return false };
        if given != right && !is_the_other_rounding(right, given) {
            return false;
        }
        mended += &actual[copied..start];
        mended += right;
        copied = start + given.len();
    }
    is_same(judge, expected, &(mended + &actual[copied..]))
}

/// Each number that has digits on both sides of one point, after the byte at which it starts.
fn decimals(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let runs = text.split(|next: char| !next.is_ascii_digit() && next != '.');
    runs.filter_map(move |run| {
        // A number may end a sentence.
        let number = run.strip_suffix('.').unwrap_or(run);
        let (whole, fraction) = number.split_once('.')?;
        if whole.is_empty() || fraction.is_empty() || fraction.contains('.') {
            return None;
        }
        let first_digit = run.as_ptr() as usize - text.as_ptr() as usize;
        let start = first_digit - usize::from(text[..first_digit].ends_with('-'));
        Some((start, &text[start..first_digit + number.len()]))
    })
}

fn is_the_other_rounding(right: &str, given: &str) -> bool {
    let [right_size, given_size] = [right, given].map(|number| number.trim_start_matches('-'));
    // It is a common mistake, and the answer shows that the reference has avoided it.
    if given.starts_with('-') && is_zero(given_size) {
        return false;
    }
    if right_size == given_size {
        return is_zero(right_size);
    }
    let has_same_sign = right.starts_with('-') == given.starts_with('-');
    let is_next_to_it = successor(right_size) == given_size || successor(given_size) == right_size;
    is_next_to_it && (has_same_sign || is_zero(right_size) || is_zero(given_size))
}

fn is_zero(size: &str) -> bool {
    size.chars().all(|next| next == '0' || next == '.')
}

/// One unit more in the last decimal. It works on the digits, since there may be hundreds.
fn successor(size: &str) -> String {
    let before_nines = size.trim_end_matches(['9', '.']);
    let zeros = size[before_nines.len()..].replace('9', "0");
    let mut digits = before_nines.to_string();
    let raised = digits.pop().map_or('1', |last| char::from(last as u8 + 1));
    format!("{digits}{raised}{zeros}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_unit_in_the_last_decimal_or_the_answers_negative_zero_may_be_a_tie() {
        let long = "1234567890".repeat(9);
        for (expected, actual) in [
            ("2447.946", "2447.945"),
            ("1.5 7 2.25\n3.0", "1.6 7 2.24 \r\n3.0"),
            ("9.99", "10.00"),
            ("2.0", "1.9"),
            ("-1.20", "-1.19"),
            ("-0.00", "0.00"),
            ("-0.01", "0.00"),
            ("0.00", "-0.01"),
            ("무게 $1.25, 37.5%. It is 0.5.", "무게 $1.26, 37.4%. It is 0.6."),
            (&format!("{long}.{long}1"), &format!("{long}.{long}2")),
        ] {
            assert!(may_be_a_tie(Judge::Boj, expected, actual), "{expected} {actual}");
        }
    }

    #[test]
    fn any_other_difference_is_none() {
        for (expected, actual) in [
            ("1.5", "1.7"),
            ("1.5", "2.5"),
            ("1.5", "1.50"),
            ("1.5", "01.6"),
            ("1.5", "-1.5"),
            ("0.2", "-0.1"),
            ("15", "16"),
            ("-0", "0"),
            ("15.", "16."),
            ("0.00", "-0.00"),
            ("0.01", "-0.00"),
            ("1.5 7", "1.6 8"),
            ("1.5 2.5", "1.6"),
            ("1.5", "1.6 2.5"),
            ("1.5 kg", "1.6 g"),
            ("1.5 2", "1.6  2"),
            ("10.0.0.1", "10.0.0.2"),
            ("..1.1..", "..1.2.."),
        ] {
            assert!(!may_be_a_tie(Judge::Boj, expected, actual), "{expected} {actual}");
        }
        assert!(may_be_a_tie(Judge::Codeforces, "1.5 2", "1.6  2"));
    }
}
