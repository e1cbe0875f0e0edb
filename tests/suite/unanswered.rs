//! Inputs that nobody can answer, and stored answers that nobody can confirm.
#![cfg(unix)]

use crate::harness::said;
use crate::sums::{assert_has, assert_no_verdict, program, Sums, TIME_OUT};
use std::process::Command;

const THOUSAND_ONES: &str = "fn main() { print!(\"{}\", \"1\\n\".repeat(1000)) }";

#[test]
fn without_a_reference_every_input_is_run_but_none_is_passed() {
    let sums = Sums::new("no reference");
    sums.remove("correct.rs").put("singlegen.rs", THOUSAND_ONES);
    let closing = "\n41 outputs were not compared, among them that of fixed input singlegen.rs. \
        That needs a reference: put correct.cpp, or the same in another language, in tests/cases/sums/\n";
    let timed = "SKIP 1 fixed input within time and memory, but not compared; the slowest was";
    let reason = "no output was compared\n       that is no fault of the solution";
    assert_no_verdict(sums.stress(), &["SKIP 40 small", timed, reason, closing]);

    let report = sums.put("1.in", "500").put("1.out", "500").stress().passed();
    assert_has(&report, &["AC   1 stored case", closing, "\n1 passed, 0 failed, 41 skipped\n"]);
    let unindented = report.lines().skip(1).filter(|line| !line.starts_with(' '));
    assert_eq!(unindented.count(), 3, "{report}");
    assert_has(&sums.put("singlegen.rs.out", "1000").stress().passed(), &["AC   1 fixed input"]);
}

#[test]
fn a_failure_on_such_an_input_is_saved_without_an_answer_and_fails_again() {
    let sums = Sums::new("saved alone");
    sums.remove("correct.rs").remove("generator.rs").put("singlegen.rs", THOUSAND_ONES);
    let report = sums.solve("numbers[1000]").stress().failed().out;
    assert_has(&report, &["RE   fixed input singlegen.rs", "legal if the folder's generator"]);
    assert!(!report.contains("expected:"), "{report}");
    let keep = report.lines().last().unwrap();
    said(Command::new("sh").args(["-c", keep]).current_dir(&sums.0 .0)).passed();
    assert_has(&sums.check().failed().out, &["RE   cases/seed-1", "\n0 passed, 1 failed"]);
    assert!(!sums.0 .0.join("tests/cases/sums/seed-1.out").exists());
}

#[test]
fn a_reference_must_answer_some_generated_input_for_a_pass() {
    let sums = Sums::new("answers few");
    sums.put("1.in", "5000").put("1.out", "5000");
    let too_slow = format!("eprint!(\"why\"); {TIME_OUT}");
    let answering_if = |test: &str| program(&format!("if {test} {{ sum }} else {{ {too_slow} }}"));
    sums.put("correct.rs", &answering_if("sum == 5000 || numbers.len() < 20"));
    let report = sums.stress().passed();
    assert_has(&report, &["small inputs\n  SKIP ", "That needs a reference that can answer"]);

    let report = sums.put("correct.rs", &answering_if("sum == 5000")).stress().failed().out;
    let reason = "BAD  no verdict: no reference answered any generated input\n";
    assert_has(&report, &["AC   1 stored case", reason, "\n       why\n", "\n       input:\n"]);
    // Nor does a stored answer that it cannot confirm count as its own.
    sums.put("singlegen.rs", THOUSAND_ONES).put("singlegen.rs.out", "1000");
    assert_has(&sums.stress().failed().out, &["AC   1 fixed input", reason]);
}

#[test]
fn a_pass_says_which_stored_answer_the_reference_failed_to_confirm() {
    let sums = Sums::new("unconfirmed");
    sums.put("big.in", "70000\n").put("big.out", "4464\n").solve("sum as u16");
    assert!(!sums.remove("correct.rs").stress().passed().contains("confirms"));
    let report = sums.put("correct.rs", &program("u16::try_from(sum).unwrap()")).stress().passed();
    assert_has(&report, &["\nNothing confirms tests/cases/sums/big.out: ", "correct.rs crashed"]);
}

#[test]
fn the_note_on_a_reference_gives_its_message_without_a_long_trace() {
    let sums = Sums::new("long trace");
    let crash = r#"eprint!("Trace:\n{}Too deep\n", "  at f\n".repeat(99)); std::process::exit(1)"#;
    sums.put("correct.rs", &program(&format!("if sum == 5000 {{ {crash} }} else {{ sum }}")));
    let report = sums.put("1.in", "5000").put("1.out", "5000").stress().passed();
    assert_has(&report, &["on stored case cases/1: Trace: Too deep\n"]);
}

#[test]
fn check_counts_the_uncompared_outputs_but_no_unused_file() {
    let sums = Sums::new("counted");
    sums.remove("correct.rs").put("1.in", "1").put("1.out", "1").put("notes.txt", "");
    assert!(sums.check().passed().ends_with("\n1 passed, 0 failed\n"));
    let report = sums.put("2.in", "2").put("3.in", "3").check().passed();
    assert!(report.ends_with("\n1 passed, 0 failed, 2 skipped\n"), "{report}");
}

#[test]
fn a_case_that_is_named_and_has_no_answer_shows_its_output() {
    let sums = Sums::new("shown");
    sums.remove("correct.rs").put("1.in", "20\n22\n");
    let report = |run| sums.run("check", &[run, "CASE=cases/1"]).failed().out;
    assert_has(&report("SOLUTION=mine.rs"), &["SKIP cases/1", "       output:\n         42\n"]);
    assert_has(&report("RUN=echo 7; false"), &["RE   cases/1", "       output:\n         7\n"]);
    assert_has(&report("RUN=true"), &["it printed nothing\n"]);
    assert!(!sums.check().out.contains("output:"));
}

#[test]
fn an_output_that_is_cut_at_its_limit_is_said_to_be_so() {
    let sums = Sums::new("prints too much");
    sums.remove("correct.rs").remove("generator.rs").put("1.in", "1").put("1.out", "1");
    sums.put("2.in", "2").put("3.in", "3");
    // The slowest run, on which stress reports, is another.
    let busy = "let start = std::time::Instant::now(); while start.elapsed().as_millis() < 500 {}";
    sums.solve(&format!(
        r#"match sum {{ 1 => "1".into(), 2 => "x".repeat(65 << 20), _ => {{ {busy} "3".into() }} }}"#
    ));
    let cut = "the output went on past 64 MiB, and was cut there\n";
    assert_has(&sums.check().passed(), &[&format!("{cut}  SKIP cases/3")]);
    assert_has(&sums.stress().passed(), &[&format!("on stored case cases/2, {cut}")]);
    sums.solve(r#"{ println!("{}", "x".repeat(65 << 20)); numbers[9] }"#);
    let report = sums.run("check", &["SOLUTION=mine.rs", "CASE=cases/2"]).failed().out;
    assert_has(&report, &["RE   cases/2", cut]);
}
