//! One table of folders, of which check and stress must say the same.
#![cfg(unix)]

use crate::harness::{Checkout, Said};
use crate::sums::{assert_has, program, CHECKER};
use std::collections::BTreeSet;

type Files<'a> = &'a [(&'a str, &'a [u8])];

/// 정답 and 오답, as Korean Windows saves them.
const RIGHT_IN_CP949: &[u8] = b"\xC1\xA4\xB4\xE4";
const WRONG_IN_CP949: &[u8] = b"\xBF\xC0\xB4\xE4";

fn printing(word: &[u8]) -> Vec<u8> {
    [b"fn main() { print!(\"", word, b"\") }"].concat()
}

/// The marks that start the report's lines, in the order of their names.
fn marks(report: &str) -> String {
    let known = ["AC", "WA", "TLE", "MLE", "RE", "CE", "BAD", "SKIP"];
    let starts = report.lines().filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    Vec::from_iter(starts.filter(|it| known.contains(it)).collect::<BTreeSet<_>>()).join(" ")
}

/// Each row has a folder's files beside `1.in`, the solution, the marks, and words of the report.
fn assert_agreement(name: &str, rows: &[(Files, &str, &str, &str)]) {
    let checkout = Checkout::empty(name);
    for (number, &(files, solution, expected, words)) in rows.iter().enumerate() {
        checkout.write(&format!("{number}/1.in"), "1\n2\n");
        for (name, bytes) in files {
            checkout.write(&format!("{number}/{name}"), bytes);
        }
        for command in ["check", "stress"] {
            let problem = format!("PROBLEM=./{number}");
            let settings: Vec<&str> = solution.split(" & ").collect();
            let Said { code, out, err } =
                checkout.judge(&[&[command, &problem], &settings[..]].concat());
            let report = format!("row {number}, {command}:\n{out}{err}");
            assert_eq!(marks(&out), expected, "{report}");
            assert_eq!(code == Some(0), matches!(expected, "AC" | "AC SKIP"), "{report}");
            assert_has(&report.replace("\n       ", " "), &[words]);
        }
    }
}

#[test]
fn a_case_or_a_reference_at_fault_is_never_the_solutions_failure() {
    let (sum, crash) = (program("sum"), program("numbers[9]"));
    let (sum, crash) = (("correct.rs", sum.as_bytes()), ("correct.rs", crash.as_bytes()));
    let [three, four, nothing] = [&b"3"[..], b"4", b""].map(|answer| ("1.out", answer));
    let special = ("metadata.yaml", &b"isSpecialJudge: true"[..]);
    assert_agreement(
        "cases",
        &[
            (&[sum, three], "RUN=echo 3", "AC", ""),
            (&[sum, three], "RUN=echo 5", "WA", "expected: 3"),
            (&[sum, four], "RUN=echo 3", "BAD", "disagrees with 2/1.out"),
            (&[sum, four], "RUN=echo 5", "BAD", "3/1.out, so one of the two is wrong"),
            (&[sum, four, ("2.in", b"1\n")], "RUN=echo 6", "BAD", "4/1.out, so one of the two"),
            (&[crash, three], "RUN=echo 5", "WA", "1.out is not confirmed: the reference"),
            (&[crash], "RUN=echo 3", "BAD SKIP", "correct.rs crashed"),
            (&[crash], "RUN=exit 1", "RE", "nothing could answer this input"),
            (&[], "RUN=exit 1", "RE", "nothing could answer this input"),
            (&[], "RUN=while :; do :; done & TIME_LIMIT=0.05", "TLE", "nothing could answer"),
            (&[three, ("2.out", b"1")], "RUN=echo 3", "AC BAD", "an answer without an input"),
            (
                &[three, ("2.in", b"1")],
                "RUN=echo 3",
                "AC SKIP",
                "1 output was not compared, that of stored case cases/2. That needs a reference",
            ),
            (&[], "RUN=echo 3", "BAD SKIP", "no output was compared"),
            (&[nothing], "RUN=true", "BAD", "if that is right, confirming it needs a reference"),
            (&[sum, ("2.in", b"1")], "RUN=echo 3 & JUDGE_RUSTC=absent", "", "error: the reference"),
            (&[special, three], "RUN=echo 3", "AC", ""),
            (&[special, three], "RUN=echo 03", "BAD", "the folder has no checker"),
            (&[special, three], "RUN=exit 1", "RE", ""),
        ],
    );
}

#[test]
fn a_checker_that_accepts_the_impossible_gives_no_verdict() {
    let swapped = CHECKER.replace("texts[1]", "texts[2]");
    let talker = CHECKER.replace("std::process::exit(1)", "");
    let trusting =
        CHECKER.replace("let Ok(given)", "if texts[1].is_empty() { return } let Ok(given)");
    let any_word = "fn main() { assert!(std::fs::metadata(std::env::args().nth(2).unwrap()).unwrap().len() > 0) }";
    let silent = "fn main() {}";
    let [right, swapped, talker, trusting, any_word, silent] =
        [CHECKER, &swapped, &talker, &trusting, any_word, silent]
            .map(|text| ("checker.rs", text.as_bytes()));
    let three = ("1.out", &b"3"[..]);
    let nonsense = "checker.rs accepts the output #nonsense#, and an empty one, on every input";
    let not_in_the_list = CHECKER.replace(
        "given.abs().to_string() != texts[2].trim()",
        "texts[0].lines().any(|line| line == given.to_string())",
    );
    let not_in_the_list = ("checker.rs", not_in_the_list.as_bytes());
    assert_agreement(
        "checkers",
        &[
            (&[right, three], "RUN=echo -3", "AC", ""),
            (&[right, three], "RUN=echo 4", "WA", "not the sum"),
            (&[any_word, three], "RUN=echo word", "AC", ""),
            (&[swapped, three], "RUN=echo 4", "BAD", nonsense),
            (&[silent, three], "RUN=echo 3", "BAD", nonsense),
            (&[talker, three], "RUN=echo 4", "BAD", "accepts -918273645546372819 for each word"),
            (&[not_in_the_list, three], "RUN=echo 4", "AC", ""),
            (&[trusting, three], "RUN=true", "BAD", "accepts no output at all"),
        ],
    );
}

#[test]
fn text_that_is_not_utf8_is_equal_to_nothing_and_is_named() {
    let (right, wrong) = (printing(RIGHT_IN_CP949), printing(WRONG_IN_CP949));
    let commented = [b"// ", WRONG_IN_CP949, b"\n", &printing("정답".as_bytes())].concat();
    let answer = ("1.out", "정답".as_bytes());
    assert_agreement(
        "encodings table",
        &[
            (
                &[("1.out", RIGHT_IN_CP949), (".a.rs", &wrong)],
                "SOLUTION=0/.a.rs",
                "BAD",
                "1.out is not UTF-8",
            ),
            (
                &[answer, (".a.rs", &right)],
                "SOLUTION=1/.a.rs",
                "BAD",
                ".a.rs is not UTF-8, first on line 1",
            ),
            (&[answer, (".a.rs", &commented)], "SOLUTION=2/.a.rs", "AC", ""),
            (
                &[("correct.rs", &right), (".a.rs", &wrong)],
                "SOLUTION=3/.a.rs",
                "BAD SKIP",
                "correct.rs is not UTF-8",
            ),
            (
                &[answer, ("1.in", b"1\n\xFF")],
                "RUN=true",
                "BAD",
                "1.in is not UTF-8, first on line 2",
            ),
            (
                &[("1.out", "\u{FFFD}".as_bytes())],
                r"RUN=printf '\377'",
                "WA",
                "the output is not UTF-8",
            ),
            (&[("1.out", "\u{FFFD}".as_bytes())], "RUN=echo \u{FFFD}", "AC", ""),
        ],
    );
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "the solution reads its CPU time from /proc")]
fn a_close_call_an_endless_loop_and_a_killed_compiler_are_called_by_their_names() {
    let worker = crate::stress::WORKER.replace("input.lines().nth(1).unwrap()", "\"91\"");
    let one = ("1.out", &b"1"[..]);
    assert_agreement(
        "times",
        &[
            (
                &[one, (".a.rs", worker.as_bytes())],
                // BOJ would charge for each of its looks at /proc.
                "SOLUTION=0/.a.rs & TIME_LIMIT=1 & JUDGE=codeforces",
                "AC",
                "a close call: 0.9",
            ),
            (&[one], "RUN=while :; do :; done & TIME_LIMIT=0.05", "TLE", "a loop may never end"),
            (
                &[one, (".a.rs", b"")],
                "SOLUTION=2/.a.rs & JUDGE_RUSTC=sh -c '[ $0 = --version ] || kill -9 $$'",
                "",
                "error: the compiler broke off",
            ),
        ],
    );
}
