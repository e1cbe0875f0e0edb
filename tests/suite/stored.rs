//! What `stress` does with a folder's stored cases and answers.

use crate::sums::{assert_has, assert_no_verdict, program, Sums, CHECKER};

#[test]
fn a_stored_case_that_fails_is_a_counterexample_and_samples_come_first() {
    let sums = Sums::new("stored first");
    // No generated number is this large.
    sums.put("added.in", "600\n").put("sample_1.in", "500\n").put("sample_1.out", "500");
    assert_has(&sums.stress().passed(), &["  AC   2 stored cases\n  AC   40 small inputs\n"]);
    let report = sums.solve("sum + numbers[0] / 100").stress().failed().out;
    let saved = "target/counterexamples/sums/seed-1";
    assert_has(
        &report,
        &["WA   stored case cases/sample_1:", "expected: 500", &format!("Saved as {saved}.in")],
    );
    assert_eq!(["in", "out"].map(|it| sums.0.read(&format!("{saved}.{it}"))), ["500\n"; 2]);

    let report = sums.solve("sum").put("sample_1.out", "").stress().failed().out;
    assert_has(
        &report,
        &["BAD  cases/sample_1 the answer file is empty", "AC   1 stored", "AC   40 small"],
    );
}

#[test]
fn a_reference_that_disagrees_with_a_stored_answer_gives_no_verdict() {
    let sums = Sums::new("audit");
    sums.put("1.in", "1\n").put("1.out", "  1\n").put("2.in", "2\n").put("2.out", "2\n");
    assert_has(&sums.stress().err, &["correct.rs and tests/cases/sums/1.out differ in spacing"]);
    let both = "the reference tests/cases/sums/correct.rs disagrees with tests/cases/sums/2.out";
    assert_no_verdict(
        sums.put("correct.rs", &program("1")).stress(),
        &[both, "expected: 2\n  actual:   1"],
    );

    // With a checker, another right answer is no disagreement.
    sums.remove("generator.rs")
        .put("correct.rs", &program("-(sum as i64)"))
        .put("checker.rs", CHECKER);
    assert_has(&sums.stress().passed(), &["AC   2 stored cases"]);
    let said = sums.put("correct.rs", &program("numbers[5]")).stress();
    assert_has(&said.err, &["note: tests/cases/sums/1.out is not confirmed: the reference"]);
    said.passed();
}

#[test]
fn a_single_generator_is_enough_for_stress_only_with_its_answer() {
    let sums = Sums::new("single");
    sums.remove("correct.rs").put("singlegen.rs", "fn main() { print!(\"1\\r\\n2\") }");
    assert_no_verdict(sums.stress(), &["stress needs a reference"]);
    let report = sums.put("singlegen.rs.out", "3").stress().passed();
    assert_has(
        &report,
        &["AC   1 full-size", "SKIP cases/generator.rs not read: no reference is there"],
    );
}

#[test]
fn a_pass_ends_with_the_largest_input_and_says_what_is_untested() {
    let sums = Sums::new("coverage");
    sums.put("1.in", &"1\n".repeat(300)).put("2.in", "1\n");
    let gap = [
        "had 600 bytes.\n",
        "time and overflow are untested",
        "singlegen.py that prints it in tests/cases/sums/",
    ];
    assert_has(&sums.check().passed(), &gap);
    assert_has(&sums.stress().passed(), &gap);
    sums.put("singlegen.rs", "fn main() { print!(\"{}\", \"1\\n\".repeat(1000)) }");
    let report = sums.stress().passed();
    assert!(report.ends_with("\nThe largest input tried had 2000 bytes.\n"), "{report}");
}
