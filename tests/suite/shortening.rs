//! The search for a shorter failure in a folder.
#![cfg(unix)]

use crate::harness::without_costs;
use crate::sums::{assert_has, Sums};
use std::io::{BufRead, BufReader};
use std::process::Stdio;

/// A generator of ones, as many as `count` makes of the seed. Each of its runs is logged.
fn with_ones(name: &str, count: &str) -> Sums {
    let sums = Sums::new(name);
    let log = sums.0 .0.join("log");
    let generator = format!(
        r#"use std::io::Write;
        fn main() {{
            let seed: usize = std::env::args().nth(1).unwrap().parse().unwrap();
            writeln!(std::fs::File::options().append(true).open({log:?}).unwrap()).unwrap();
            print!("{{}}", "1\n".repeat({count}));
        }}"#
    );
    sums.0.write("log", "");
    sums.put("generator.rs", &generator);
    sums
}

#[test]
fn the_shortest_failure_is_shown_saved_and_replayed_and_the_search_ends_early() {
    // The first batch has every length, so no budget can change the result.
    let sums = with_ones("shortest", "1 + seed % 9");
    sums.solve("if sum == 1 { panic!() } else { sum + sum / 3 }");
    let report = without_costs(&sums.stress().failed().out);
    let saved =
        ["in", "out"].map(|it| sums.0.read(&format!("target/counterexamples/sums/seed-1.{it}")));
    assert_eq!(saved, ["1\n1\n1\n", "3\n"], "{report}");
    assert_has(
        &report,
        &["WA   small input 1 ", "a shorter one that fails is", "6 bytes:\n1\n1\n1\nexpected: 3"],
    );
    assert!(sums.0.read("log").len() < 300, "{}", sums.0.read("log").len());
    assert_eq!(without_costs(&sums.stress().out), report.replace("seed-1.", "seed-1-2."));

    sums.put("kept.in", &saved[0]).put("kept.out", &saved[1]);
    assert_has(&sums.check().failed().out, &["WA   cases/kept"]);
}

#[test]
fn only_a_stored_case_that_is_large_starts_a_search() {
    let sums = with_ones("stored sizes", "1 + seed % 2");
    sums.put("1.in", &"1\n".repeat(200)).solve("0");
    assert_has(&sums.stress().failed().out, &["WA   stored case", "Input of 400 bytes"]);
    assert_eq!(sums.0.read("log"), "");
    sums.put("1.in", &"1\n".repeat(201));
    assert_has(&sums.stress().failed().out, &["WA   stored case", "Input of 2 bytes"]);
}

#[test]
fn the_verdict_is_said_before_the_search() {
    let sums = with_ones("at once", "1 + seed % 2");
    sums.put("1.in", &"1\n".repeat(201));
    // The search waits in its first try until the test has seen the verdict.
    let run = "RUN=[ $(wc -l) -gt 9 ] || until [ -e seen ]; do sleep 0.01; done";
    let mut judge = sums.0.command(&["stress", "PROBLEM=sums", run, "TIME_LIMIT=30"]);
    let mut judge = judge.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut lines = BufReader::new(judge.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(lines.any(|line| line.starts_with("  WA   stored case")));
    sums.0.write("seen", "");
    assert!(lines.any(|line| line == "Input of 2 bytes:"));
    judge.wait().unwrap();
}
