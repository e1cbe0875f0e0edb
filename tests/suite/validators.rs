//! An input of one's own that breaks the statement.
#![cfg(unix)]

use crate::harness::said;
use crate::numbered::{Numbered, RIGHT, THEIRS};
use crate::sums::{assert_has, assert_no_verdict, logging, program, SECONDS_GIVEN, TIME_OUT};

/// As strict about spacing as testlib's. It takes a number below 100 on each line.
const VALIDATOR: &str = r#"fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    for line in input.split_terminator('\n') {
        match line.parse::<u64>() {
            Ok(0..100) => continue,
            Ok(number) => eprintln!("FAIL {number} is too large"),
            Err(_) => eprintln!("FAIL expected a line end"),
        }
        std::process::exit(3);
    }
}"#;

/// It takes any spacing.
const SUM: &str = r#"fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    println!("{}", input.split_whitespace().map(|it| it.parse::<u64>().unwrap()).sum::<u64>());
}"#;

const WRONG: &str = "RUN=echo x";

fn printing(text: &str) -> String {
    format!("fn main() {{ print!({text:?}) }}")
}

fn validated(name: &str) -> Numbered {
    let problem = Numbered::new(name);
    problem.theirs("correct.rs", SUM).theirs("validator.rs", VALIDATOR);
    problem
}

#[test]
fn no_failure_stands_on_a_case_that_the_validator_refuses() {
    let problem = validated("illegal case");
    problem.own("1.in", "1\n500\n");
    let refusal = format!(
        "BAD  cases/1 no verdict: the validator {THEIRS}/validator.rs refuses this input
         FAIL 500 is too large
       mend the case tests/cases/7/1.in;"
    );
    for run in [WRONG, "RUN=false", "RUN=while :; do :; done"] {
        let said = problem.check(&[run, "TIME_LIMIT=0.1"]);
        assert_no_verdict(said, &[&refusal, "input:\n         1\n         500\n"]);
    }
    // It spoils no other input.
    assert_has(&problem.stress(&[WRONG]).failed().out, &[&refusal, "WA   small input"]);

    problem.ours.write("typed.in", "500");
    assert_no_verdict(problem.check(&[WRONG, "CASE=typed.in"]), &["mend the case typed.in;"]);
    assert_has(&problem.own("1.out", "501").check(&[WRONG]).failed().out, &["WA   cases/1"]);
}

#[test]
fn a_generator_is_blamed_for_an_illegal_input_and_neither_the_solution_nor_another_program() {
    let problem = validated("illegal generator");
    let fails_on_it = "RUN=awk '{ sum += $1 % 100 } END { print sum }'";
    for generator in ["singlegen.rs", "generator.rs"] {
        let report = problem.own(generator, &printing("500")).stress(&[fails_on_it]).failed().out;
        let remedy = format!("mend the generator tests/cases/7/{generator};");
        assert_has(&report, &["  BAD ", "FAIL 500 is too large", &remedy, "\n         500\n"]);
        assert!(!report.contains("WA "), "{report}");
    }
    assert!(!problem.ours.0.join("target/counterexamples").exists());

    let refusal = ["validator.rs refuses this input"];
    assert_no_verdict(problem.theirs("checker.rs", "?").stress(&[RIGHT]), &refusal);
    assert_no_verdict(
        problem.theirs("correct.rs", &program("numbers[9]")).stress(&[RIGHT]),
        &refusal,
    );
}

#[test]
fn no_validator_is_built_for_a_pass_or_for_an_input_of_testcase_ac() {
    let problem = validated("not needed");
    problem.theirs("1.in", "500");
    let by_path = format!("PROBLEM={THEIRS}");
    let mut runs =
        vec![problem.stress(&[WRONG]).failed(), problem.check(&[WRONG, &by_path]).failed()];
    assert!(runs.iter().all(|said| said.out.contains("  WA ")), "{runs:?}");
    runs.push(problem.own("2.in", "600").own("generator.rs", &printing("700")).stress(&[RIGHT]));
    assert_eq!(runs[2].code, Some(0), "{runs:?}");
    assert!(runs.iter().all(|said| !said.err.contains("validator")), "{runs:?}");
}

#[test]
fn spacing_at_the_ends_of_lines_and_of_the_file_is_no_breach() {
    let problem = validated("untidy");
    problem.own("1.in", "1 \t\r\n2  \r\n\r\n\r\n").own("2.in", "1 \n500 ").own("3.in", " 1");
    assert_has(
        &problem.check(&[WRONG]).failed().out,
        &["WA   cases/1", "BAD  cases/2", "FAIL 500 is too large", "BAD  cases/3"],
    );
    let wants_an_empty_line = r#"fn main() { assert!(std::io::read_to_string(std::io::stdin()).unwrap().ends_with("\n\n")) }"#;
    let report = problem.own("validator.rs", wants_an_empty_line).check(&[WRONG]).failed().out;
    assert_has(&report, &["WA   cases/1", "BAD  cases/2"]);
}

#[test]
fn shortening_passes_over_an_illegal_input() {
    let problem = validated("shortens legally");
    let generator = r#"fn main() {
        let seed: usize = std::env::args().nth(1).unwrap().parse().unwrap();
        print!("{}", ["500\n", "1\n2\n3\n"][seed % 2]);
    }"#;
    problem.theirs("generator.rs", &printing(&"1\n".repeat(9))).own("generator.rs", generator);
    let report = problem.own("1.in", &"1\n".repeat(300)).stress(&[WRONG]).failed().out;
    assert_has(&report, &["WA   stored case", "Input of 6 bytes:\n1\n2\n3\n"]);
}

#[test]
fn the_highest_validator_decides_and_any_other_of_ones_own_is_reported() {
    let problem = validated("overruled");
    problem.own("1.in", "500").own("validator.rs", "fn main() {}").own("validator_old.rs", "");
    problem.ours.write("tests/samples/7/validator.rs", VALIDATOR);
    problem.ours.write("7/validator.go", "");
    assert_has(
        &problem.check(&[WRONG]).failed().out,
        &[
            "WA   cases/1",
            "SKIP samples/validator.rs not run: another validator decides",
            "SKIP cases/validator_old.rs not run",
            "SKIP 7/validator.go not run",
        ],
    );
    problem.own("validator.rs", "fn main() { std::process::abort() }");
    assert_no_verdict(problem.check(&[WRONG]), &["it gave no reason (signal: 6"]);
}

#[test]
fn a_validator_that_cannot_be_built_or_does_not_end_changes_no_verdict() {
    let problem = validated("useless");
    problem.own("1.in", "500").own("2.in", "600").own("validator.rs", "?");
    let note = "  note: the validator tests/cases/7/validator.";
    for said in [problem.check(&[WRONG]), problem.stress(&[WRONG])] {
        assert_has(&said.failed().out, &["  WA ", &format!("{note}rs cannot be built\n")]);
    }

    let endless = format!("{{ {} {TIME_OUT} }}", logging(&problem.ours, SECONDS_GIVEN));
    let report = problem.own("validator.rs", &program(&endless)).check(&[WRONG]).failed().out;
    assert_has(&report, &["WA   cases/1", "WA   cases/2", &format!("{note}rs was stopped")]);
    assert_eq!(problem.ours.read("log"), "10\n1\n");

    problem.own("validator.cpp", "");
    let report =
        said(problem.ours.command(&["check", "PROBLEM=7", WRONG]).env("CXX", "absent")).out;
    assert_has(&report, &["WA   cases/2", &format!("{note}cpp cannot be built")]);
}

#[test]
fn a_generator_may_import_the_validator() {
    let problem = validated("imported");
    problem.own("validator.rs", "pub const MOST: u8 = 99;");
    problem.own("generator.rs", r#"mod validator; fn main() { print!("{}", validator::MOST) }"#);
    problem.stress(&[RIGHT]).passed();
}
