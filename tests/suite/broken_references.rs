//! A reference that cannot be built, or that crashes.
#![cfg(unix)]

use crate::harness::Said;
use crate::sums::{assert_has, program, Sums, TIME_OUT};

const CRASH: &str = r#"panic!("its own words")"#;

#[test]
fn a_crash_on_a_small_input_is_bad_unless_another_reference_is_not_broken() {
    let sums = Sums::new("misreads");
    sums.put("1.in", "1\n2\n").put("1.out", "3").put("correct_a.rs", "nonsense");
    sums.put(
        "correct.rs",
        &program(&format!("if numbers.len() == 1 {{ sum }} else {{ {CRASH} }}")),
    );
    let report = sums.stress().failed().out;
    let crashed = "the reference tests/cases/sums/correct.rs crashed (exit status: 101)\n";
    let unbuilt = "the reference tests/cases/sums/correct_a.rs cannot be built\n       input:\n";
    assert_has(&report, &["AC   1 stored case", "BAD  small input", crashed, unbuilt]);
    assert_eq!(report.matches("its own words").count(), 1, "{report}");

    assert_has(&sums.put("correct_b.rs", &program("sum")).stress().passed(), &["AC   40 small"]);
    let slow = program(&format!("if numbers.len() < 20 {{ sum }} else {{ {TIME_OUT} }}"));
    assert_has(&sums.put("correct_b.rs", &slow).stress().passed(), &["small inputs\n  SKIP "]);
}

#[test]
fn a_crash_on_a_stored_or_fixed_input_is_no_opinion() {
    let sums = Sums::new("too deep");
    sums.put("1.in", "5000").put("singlegen.rs", "fn main() { print!(\"6000\") }");
    sums.put("correct.rs", &program(&format!("if sum < 5000 {{ sum }} else {{ {CRASH} }}")));
    let report = sums.stress().passed();
    assert_has(&report, &["SKIP 1 stored case", "AC   40 small", "SKIP 1 fixed", "its own words"]);
}

#[test]
fn one_that_cannot_be_built_spoils_only_the_cases_without_an_answer() {
    let sums = Sums::new("unbuilt");
    sums.put("correct.rs", "fn main() { nonsense }").put("1.in", "1").put("1.out", "1");
    sums.remove("generator.rs").stress().passed();
    let Said { out, err, .. } = sums.put("2.in", "2").put("3.in", "3").check().failed();
    let unbuilt = "the reference tests/cases/sums/correct.rs cannot be built\n";
    assert_has(&out, &[&format!("BAD  cases/2 {unbuilt}"), "\n1 passed, 2 failed\n"]);
    assert_has(&err, &["errors in the reference tests/cases/sums/correct.rs:\n"]);
    assert_eq!((out + &err).matches("cannot find value `nonsense`").count(), 1);
}

#[test]
fn shortening_passes_over_an_input_on_which_the_reference_is_broken() {
    let sums = Sums::new("shortens past");
    let ones = r#"fn main() {
        let seed: usize = std::env::args().nth(1).unwrap().parse().unwrap();
        print!("{}", "1\n".repeat(1 + seed % 3));
    }"#;
    sums.put("generator.rs", ones).put("long.in", &"1\n".repeat(300)).solve("numbers[1000]");
    sums.put("correct.rs", &program(&format!("if sum == 1 {{ {CRASH} }} else {{ sum }}")));
    assert_has(&sums.stress().failed().out, &["RE   stored case", "Input of 4 bytes:\n1\n1\n"]);
}

#[test]
fn an_empty_input_does_not_hide_that_the_reference_is_broken() {
    let sums = Sums::new("both at fault");
    let report =
        sums.put("generator.rs", "fn main() {}").put("correct.rs", "?").stress().failed().out;
    assert_has(&report, &["the generator printed nothing\n", "correct.rs cannot be built\n"]);
}

#[test]
fn the_failure_of_another_program_hides_no_note_on_a_reference() {
    let sums = Sums::new("two at fault");
    sums.put("1.in", "5000").put("1.out", "5000");
    sums.put("correct.rs", &program(&format!("if sum < 5000 {{ sum }} else {{ {CRASH} }}")));
    let note = "note: the reference tests/cases/sums/correct.rs crashed (exit status: 101) on";
    for (name, source) in [
        ("checker.rs", program("if true { std::process::exit(9) } else { 0 }")),
        ("generator.rs", "fn main() { std::process::exit(9) }".into()),
        ("generator.rs", "nonsense".into()),
    ] {
        let report = sums.put(name, &source).stress().failed().out;
        assert_has(&report, &["BAD  small input", name, note]);
    }
}
