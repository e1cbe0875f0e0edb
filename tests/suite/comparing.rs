//! How an output is compared with a stored or a computed answer.

use crate::harness::{Checkout, BOARDS};
use crate::sums::{assert_has, assert_no_verdict, program, Sums};

const STAIRS: &str = r#"format!(" {sum}\n{sum}{sum}")"#;

#[test]
fn spacing_counts_on_boj_but_not_on_codeforces() {
    let sums = Sums::new("spacing");
    sums.put("correct.rs", &program(STAIRS)).put("1.in", "1\n").put("1.out", " 1\r\n11\r\n");
    sums.solve(&format!(r#"{STAIRS}.replace('\n', " \n") + " \n""#));
    sums.check().passed();
    sums.stress().passed();

    sums.solve(&format!("{STAIRS}.trim()"));
    let shown = "expected: ·1\n                 11\n       actual:   1\n                 11\n";
    assert_has(&sums.check().failed().out, &["WA   cases/1", shown, "only the spacing differs"]);
    assert_has(&sums.stress().failed().out, &["  WA ", "only the spacing differs"]);
    for command in ["check", "stress"] {
        sums.run(command, &["SOLUTION=mine.rs", "JUDGE=codeforces"]).passed();
    }
}

#[test]
fn padding_is_refused_and_shown_but_never_demanded() {
    let sums = Sums::new("padding");
    sums.remove("correct.rs").put("1.in", "").put("1.out", "  *\n ***\n*****\n");
    let check = |output: &str| sums.run("check", &[&format!("RUN=printf '{output}'")]);
    check(r"  * \r\n *** \r\n*****  ").passed();
    assert_has(
        &check(r"  *  \n *** \n*****").failed().out,
        &["WA ", "actual:   ··*··\n", "first on line 1"],
    );
    sums.put("correct.rs", &program(r#""  *  \n *** \n*****""#)).put("1.in", "1\n");
    assert_has(&check(r"  *  \n *** \n*****").failed().out, &["WA ", "actual:   ··*··\n"]);
    sums.put("1.out", "  *  \n *** \n*****\n");
    check(r"  *\n ***\n*****").passed();
}

#[test]
fn the_rule_is_the_same_for_a_built_in_problem() {
    let checkout = Checkout::empty("own spacing");
    checkout.add_case("one", 1);
    let check = |judge: &str| checkout.judge(&["check", BOARDS, "RUN=echo ' 1'", judge]);
    assert_has(&check("JUDGE=boj").failed().out, &["WA   cases/one", "actual:   ·1"]);
    check("JUDGE=codeforces").passed();
    checkout.write("tests/cases/expansion-game/one.out", " 1");
    check("JUDGE=boj").passed();
    checkout.judge(&["check", BOARDS, "RUN=echo 1"]).passed();
}

#[test]
fn a_carelessly_stored_answer_allows_its_own_spacing_and_the_references() {
    let sums = Sums::new("careless");
    sums.put("correct.rs", &program(r#""1 2""#))
        .put("1.in", "1\n")
        .put("1.out", "\n1\u{3000} 2\u{200D}");
    let check = |output: &str| sums.run("check", &[&format!("RUN=printf '{output}'")]);
    check("1 2").passed();
    check("\n1\u{3000} 2\u{200D}").passed();
    assert_has(&check("1   2").failed().out, &["expected: 1·2\n"]);

    sums.put("1.out", "1  3");
    assert_has(&check("1 2").failed().out, &["BAD  cases/1 no verdict: the reference"]);
    sums.remove("correct.rs");
    assert_has(&check("1 3").failed().out, &["WA ", "the answer file may be at fault"]);
}

#[test]
fn a_stored_answer_keeps_its_marks_but_not_what_a_web_page_adds() {
    let sums = Sums::new("marks");
    sums.remove("correct.rs").put("1.in", "");
    let check = |output: &str| sums.run("check", &[&format!("RUN=echo '{output}'")]);
    for (answer, without) in
        [("❤\u{FE0F}", "❤"), ("a\u{3000}b", "a b"), ("e\u{301}", "e"), ("👩\u{200D}💻", "👩💻")]
    {
        sums.put("1.out", answer);
        check(answer).passed();
        check(without).failed();
    }
    sums.put("1.out", "\u{FEFF}1\u{A0}2\u{200B}\r\n\x1A");
    check("1 2").passed();
}

#[test]
fn a_generated_input_that_is_also_stored_gets_the_same_verdict() {
    let sums = Sums::new("one verdict");
    sums.put("correct.rs", &program(r#""*\n*""#)).put("1.in", "1\n").put("1.out", "*  \n*\n");
    let pads = [r"RUN=printf '*  \n*'"];
    sums.put("generator.rs", "fn main() { print!(\"1\") }").run("stress", &pads).passed();
    // On any other input, nothing shows whose spacing the judge has.
    let report = sums.put("generator.rs", "fn main() { print!(\"2\") }").run("stress", &pads);
    assert_has(&report.failed().out, &["AC   1 stored", "BAD  small input", "differ in spacing"]);
    // The padding of an answer file excuses no other spacing.
    let indents = [r"RUN=read n; [ $n = 1 ] || printf ' '; printf '*\n*'"];
    assert_has(&sums.run("stress", &indents).failed().out, &["WA   small input"]);
}

#[test]
fn a_tie_in_rounding_gets_no_verdict_unless_a_stored_answer_or_a_checker_decides() {
    let sums = Sums::new("ties");
    sums.put("correct.rs", &program(r#""2.35 -0.00 0.00 7""#));
    let run = |command: &str, output: &str| sums.run(command, &[&format!("RUN=echo {output}")]);
    let why = ["only by one in a last decimal", "correct.rs\n", "the statement says how"];
    assert_no_verdict(run("stress", "2.34 -0.00 0.00 7"), &why);
    sums.put("1.in", "1");
    assert_no_verdict(run("check", "2.35 0.00 0.00 7"), &why);
    let is_wrong = |output: &str| assert_has(&run("check", output).failed().out, &["WA   cases/1"]);
    ["2.33 -0.00 0.00 7", "2.35 -0.00 -0.00 7", "2.34 -0.00 0.00 8"].into_iter().for_each(is_wrong);

    sums.put("1.out", "2.35 -0.00 0.00 7");
    is_wrong("2.34 -0.00 0.00 7");
    let exact = r#"fn main() {
        let texts: Vec<_> = std::env::args().skip(2).map(|it| std::fs::read(it).unwrap()).collect();
        std::process::exit((texts[0] != texts[1]).into());
    }"#;
    sums.remove("1.out").put("checker.rs", exact);
    is_wrong("2.34 -0.00 0.00 7");
}

#[test]
fn stress_goes_past_a_tie_to_find_a_wrong_answer_and_else_shows_the_first_tie() {
    let sums = Sums::new("past ties");
    sums.put("correct.rs", &program("2.35")).solve("2.34");
    assert_no_verdict(sums.stress(), &["BAD  small input 1 ", "target/undecided/sums/seed-1.in"]);

    let report = sums.solve("if numbers.len() < 5 { 9.99 } else { 2.34 }").stress().failed().out;
    assert_has(&report, &["WA   small input", "actual:   9.99"]);
    assert!(!report.contains("BAD"), "{report}");
}
