//! `stress` and `bench`, run as a user runs them.

use crate::harness::{said, without_costs, Checkout, BOARDS, MAZES};

#[test]
fn stress_shrinks_draws_and_saves_a_failure_and_replays_it() {
    let checkout = Checkout::empty("stress");
    checkout.compile("wrong", include_str!("../mistakes/expansion_game.rs"));
    let stress = || {
        let mut command = checkout.command(&["stress", BOARDS, "RUN=./wrong", "SEED=1"]);
        without_costs(&said(command.env("MISTAKE", "speed-capped")).failed().out)
    };
    checkout.add_case("one", 1);
    let first = stress();
    insta::assert_snapshot!(first);

    let saved = "target/counterexamples/expansion-game/seed-1";
    let input = checkout.read(&format!("{saved}.in"));
    assert!(
        first.contains(&input)
            && first.contains(&format!("expected: {}", checkout.read(&format!("{saved}.out"))))
    );
    checkout.write(&format!("{saved}.in"), "mine");
    checkout.add_case("seed-1-2", 1);
    assert_eq!(stress(), first.replace("seed-1.", "seed-1-3."));
    assert_eq!(
        (checkout.read(&format!("{saved}.in")), checkout.read(&format!("{saved}-3.in"))),
        ("mine".into(), input)
    );
}

/// The reference, but for the fault that its argument names.
fn faulty(checkout: &Checkout) {
    let main = r#"fn main() {
        let input = std::io::read_to_string(std::io::stdin()).unwrap();
        let (cells, start) = (Board::read(&input).cells.len(), std::time::Instant::now());
        match std::env::args().nth(1).unwrap().as_str() {
            "wrong-or-crash" if cells >= 2 => print!("0 "),
            "wrong-or-crash" => std::process::exit(3),
            "hangs-at-full-size" if cells == 1_000_000 => while start.elapsed().as_secs() < 600 {},
            // Wrong on the first full-size board, and on those of the survey, but on none between.
            "wrong-at-two-sizes" if cells == 1_000_000 || (25..=81).contains(&cells) => print!("0 "),
            _ => {}
        }
        println!("{}", answer(&input));
    }"#;
    checkout.compile(
        "faulty",
        &[include_str!("../src/problems/expansion_game/reference.rs"), main].concat(),
    );
}

#[test]
fn shrinking_keeps_the_verdict_and_full_size_inputs_are_run_but_not_shrunk_to_the_edge() {
    let checkout = Checkout::empty("faulty");
    faulty(&checkout);
    // The first small input of this seed has several cells, and only a board of one cell crashes.
    let report = checkout
        .judge(&["stress", BOARDS, "RUN=./faulty wrong-or-crash", "SEED=6", "COUNT=1"])
        .failed()
        .out;
    assert!(report.contains("  WA   small input") && report.contains("actual:   0 "), "{report}");
    assert!(!report.contains("exit status") && !report.contains("Likely mistake"), "{report}");

    let arguments = [
        "stress",
        BOARDS,
        "RUN=./faulty hangs-at-full-size",
        "SEED=1",
        "COUNT=1",
        "TIME_LIMIT=0.5",
    ];
    let report = checkout.judge(&arguments).failed().out;
    assert!(
        report.contains("TLE  full-size input open-corner")
            && report.contains("mostly open ground"),
        "{report}"
    );
    assert!(report.contains("is legal: ") && report.contains("tests may be milder"), "{report}");
    assert!(
        report.lines().count() < 25 && report.contains("\nInput of 1001014 bytes:"),
        "{report}"
    );
    assert_eq!(checkout.read("target/counterexamples/expansion-game/seed-1.in").len(), 1_001_014);
}

#[test]
fn a_smaller_failure_that_is_seen_while_naming_the_mistake_is_the_one_shown() {
    let checkout = Checkout::empty("two sizes");
    faulty(&checkout);
    let stress = ["stress", BOARDS, "RUN=./faulty wrong-at-two-sizes", "SEED=1", "COUNT=1"];
    let report = checkout.judge(&stress).failed().out;
    assert!(report.contains("WA   full-size") && report.contains("\nStart: "), "{report}");
}

/// Works for as many hundredths of a second as its argument, or else the first speed, says.
pub const WORKER: &str = r#"fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let given = std::env::args().nth(1).unwrap_or_else(|| input.lines().nth(1).unwrap().into());
    let ticks = || std::fs::read_to_string("/proc/self/stat").unwrap().split(' ').skip(13).take(2)
        .map(|it| it.parse::<u32>().unwrap()).sum::<u32>();
    while ticks() < given.parse().unwrap() {}
    print!("1");
}"#;

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "the solution reads its CPU time from /proc")]
fn a_tle_near_the_limit_is_kept_but_is_no_counterexample() {
    let checkout = Checkout::empty("close");
    checkout.compile("slow", WORKER);
    let stress = ["stress", MAZES, "RUN=./slow 24", "TIME_LIMIT=0.2", "COUNT=1", "SEED=1"];
    let report = checkout.judge(&stress).failed().out;
    assert!(report.contains("  TLE ") && report.contains("\na close call: 1."), "{report}");
    let kept = "target/close-calls/maaaaaaaaze/seed-1.in";
    assert!(report.ends_with(&format!("{kept}\n")) && !report.contains("Saved as"), "{report}");
    assert_eq!(checkout.read(kept).len(), 250);
    assert!(!checkout.0.join("target/counterexamples").exists());
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "the solution reads its CPU time from /proc")]
fn a_tle_on_a_tiny_board_is_reported_with_that_board_even_as_a_close_call() {
    let checkout = Checkout::empty("tiny");
    let main = WORKER.replace("print!(\"1\")", "print!(\"{}\", answer(&input))").replace(
        "given.parse().unwrap()",
        // Hopeless at full size. Just over the limit on every tiny board, or only on one with a sealed cell.
        r#"if input.len() > 100_000 { 9999 } else if given == "tiny" && Board::read(&input).cells.len() < 25 || input.ends_with("1#.\n") { 55 } else { 0 }"#,
    );
    checkout.compile(
        "slow",
        &[include_str!("../src/problems/expansion_game/reference.rs"), &main].concat(),
    );
    for (run, first) in [
        ("RUN=exec ./slow tiny", "TLE  small input 1"),
        ("RUN=exec ./slow sealed", "TLE  full-size"),
    ] {
        let report = checkout
            .judge(&["stress", BOARDS, run, "TIME_LIMIT=0.5", "COUNT=1", "SEED=1"])
            .failed()
            .out;
        assert!(report.contains(first) && report.contains("\na close call: 1."), "{report}");
        assert!(report.contains("This board is small") && report.contains("\nStart: "), "{report}");
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "the solution reads its CPU time from /proc")]
fn check_says_how_far_over_a_case_is_until_one_is_hopeless() {
    let checkout = Checkout::empty("how far");
    checkout.compile("slow", WORKER);
    for (name, ticks) in [("a", 91), ("b", 110), ("c", 9999), ("d", 9999), ("e", 1)] {
        checkout.add_case(name, ticks);
    }
    let report = checkout.judge(&["check", BOARDS, "RUN=exec ./slow", "TIME_LIMIT=1"]).failed().out;
    let cases: Vec<&str> = report.split(" cases/").skip(1).collect();
    for (case, words) in
        cases.iter().zip(["a close call: ", "a close call: 1.", "far over", "stopped at 1."])
    {
        assert!(case.contains(words), "{report}");
    }
    assert_eq!(report.matches("This board is small").count(), 1, "{report}");
    assert!(report.contains("  AC   cases/e") && !cases[4].contains("close call"), "{report}");
}

#[test]
fn bench_times_no_wrong_answer() {
    let checkout = Checkout::empty("bench").with_sources();
    // Right on the first input, but only on the first run.
    let said =
        checkout.judge(&["bench", MAZES, "RUN=[ -e ran ] && echo 13 || echo 12; : > ran"]).failed();
    assert!(said.err.contains("error: all-open: solution: WA") && said.out.is_empty(), "{said:?}");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "the solution reads its CPU time from /proc")]
fn a_full_size_input_follows_a_close_call() {
    let sums = crate::sums::Sums::new("after a close call");
    sums.0.compile("slow", WORKER);
    sums.remove("generator.rs").put("1.in", "1\n55\n");
    sums.put("singlegen.rs", "fn main() { print!(\"1\\n1\") }");
    let report = sums.run("stress", &["RUN=exec ./slow", "TIME_LIMIT=0.5"]).failed().out;
    assert!(report.contains("WA   fixed input singlegen.rs"), "{report}");
}

#[test]
fn stress_ends_with_the_stored_cases_of_a_built_in_problem() {
    let checkout = Checkout::empty("stored last");
    let main =
        "fn main() { print!(\"{}\", answer(&std::io::read_to_string(std::io::stdin()).unwrap())) }";
    checkout.compile(
        "right",
        &[include_str!("../src/problems/maaaaaaaaze/reference.rs"), main].concat(),
    );
    checkout.write("tests/cases/maaaaaaaaze/typo.in", "1".repeat(125));
    checkout.write("tests/cases/maaaaaaaaze/typo.out", "13");
    for command in ["check", "stress"] {
        let report = checkout
            .judge(&[command, MAZES, "RUN=./right", "COUNT=1", "TIME_LIMIT=60"])
            .failed()
            .out;
        assert!(report.contains("BAD  cases/typo the answer file is wrong"), "{report}");
    }
}
