//! What `stress` does with a folder's stored cases and answers.

use crate::sums::{assert_has, assert_no_verdict, program, Sums, CHECKER};

#[test]
fn a_stored_case_that_fails_is_a_counterexample_and_samples_come_first() {
    let sums = Sums::new("stored first");
    // No generated number is this large.
    sums.put("added.in", "600\n").put("sample_1.in", "500\n").put("sample_1.out", "500");
    assert_has(&sums.stress().passed(), &["  AC   2 stored cases\n  AC   40 small inputs\n"]);
    let report = sums.solve("sum + numbers[0] / 100").stress().failed().out;
    assert_has(&report, &["WA   stored case cases/sample_1:", "expected: 500"]);
    assert!(report.ends_with("the stored case cases/sample_1.\n"), "{report}");
    assert!(!sums.0 .0.join("target/counterexamples").exists());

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
    // Right on the stored cases, but in the spacing of the files.
    let spaced = ["RUN=echo \"  $(awk '{ sum += $1 } END { print sum }')\" | sed 's/^  2$/2/'"];
    let blame = "correct.rs and tests/cases/sums/1.out differ in spacing";
    assert_has(&sums.run("stress", &spaced).failed().out, &["BAD  small input", blame]);
    let both = "the reference tests/cases/sums/correct.rs disagrees with tests/cases/sums/2.out";
    let report = sums.put("correct.rs", &program("1")).stress().failed().out;
    assert_has(&report, &["BAD  cases/2", both, "expected: 2\n       actual:   1"]);
    assert!(!report.contains("WA") && !report.contains("small input"), "{report}");
    // Check asks the reference only before a WA, whichever case that is on.
    sums.check().passed();
    let report = sums.put("3.in", "3\n").check().failed().out;
    assert_has(&report, &["AC   cases/2", "BAD  cases/3", both]);
    sums.remove("3.in");

    // With a checker, another right answer is no disagreement.
    sums.put("correct.rs", &program("-(sum as i64)")).put(
        "checker.rs",
        &CHECKER.replace("texts[2].trim()", "texts[2].trim().trim_start_matches('-')"),
    );
    assert_has(&sums.run("stress", &["RUN=echo 1"]).failed().out, &["WA   stored case cases/2"]);
}

#[test]
fn stress_gives_no_pass_while_the_reference_contradicts_a_stored_answer() {
    let sums = Sums::new("own overflow");
    sums.put("big.in", "70000\n").put("big.out", "4464\n").solve("sum as u16");
    assert_no_verdict(sums.stress(), &["correct.rs disagrees with tests/cases/sums/big.out"]);

    sums.remove("big.in").remove("big.out").put("singlegen.rs.out", "4464\n");
    let report = sums.put("singlegen.rs", "fn main() { print!(\"70000\") }").stress().failed().out;
    assert_has(&report, &["correct.rs disagrees with tests/cases/sums/singlegen.rs.out"]);
}

#[test]
fn a_pass_ends_with_one_verdict_and_at_most_two_lines_on_what_is_untested() {
    let sums = Sums::new("coverage");
    sums.put("1.in", &"1\n".repeat(300));
    let ending = |report: String| {
        report.lines().skip(1).filter(|it| !it.starts_with(' ')).collect::<Vec<_>>().join("\n")
    };
    let untested = |size: &str| {
        format!("The largest input had {size}. If the statement allows more, time, memory and overflow are untested.")
    };
    assert_eq!(
        ending(sums.check().passed()),
        "Generated inputs were not tried; for those, run: make stress PROBLEM=sums SOLUTION=mine.rs\n1 passed, 0 failed"
    );
    let remedy = "that prints it in tests/cases/sums/ (docs/problems.md).";
    let report = sums.stress().passed();
    assert_has(&report, &["AC   1 stored case\n"]);
    assert_eq!(
        ending(report),
        format!(
            "{}\nTo try a larger one, put a singlegen.py {remedy}\n41 passed, 0 failed",
            untested("600 bytes in 300 lines")
        )
    );
    sums.put("singlegen.rs", "fn main() { print!(\"{}\", \"1\\n\".repeat(1000)) }");
    let report = sums.stress().passed();
    assert_has(&report, &[&untested("2000 bytes in 1000 lines"), "put another singlegen* that"]);
    assert!(!report.contains("full-size"), "{report}");
    let report = sums.remove("singlegen.rs").remove("generator.rs").check().passed();
    assert_has(
        &report,
        &[&untested("600 bytes in 300 lines"), "\nGenerated inputs need a generator"],
    );
}

#[test]
fn a_wa_by_a_stored_answer_says_so_if_the_reference_cannot_confirm_that() {
    let sums = Sums::new("beyond the reference");
    sums.put("correct.rs", &program("if sum > 300 { panic!() } else { sum }"));
    for (name, ones, answer) in [("a", 400, "400"), ("b", 500, "500"), ("c", 250, "7")] {
        sums.put(&format!("{name}.in"), &"1\n".repeat(ones)).put(&format!("{name}.out"), answer);
    }
    let report = sums.run("check", &["RUN=echo 250"]).failed().out;
    assert_has(
        &report,
        &["a.out is not confirmed: the reference tests/cases/sums/correct.rs crashed"],
    );
    assert_has(&report, &["BAD  cases/c no verdict: the reference"]);
}

#[test]
#[cfg(unix)]
fn a_wrong_answer_file_spoils_no_generated_input_that_is_the_same() {
    let sums = Sums::new("same input");
    sums.put("generator.rs", "fn main() { print!(\"1\") }").put("1.in", "1").put("1.out", "");
    assert_has(&sums.stress().failed().out, &["BAD  cases/1 the answer file", "AC   40 small"]);
}
