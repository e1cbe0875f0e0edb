//! Several references of one's own, which must agree.
#![cfg(unix)]

use crate::harness::said;
use crate::numbered::{Numbered, RIGHT, THEIRS};
use crate::sums::{
    assert_has, assert_no_verdict, logging, program, CHECKER, SECONDS_GIVEN, TIME_OUT,
};

const ONE_TOO_MANY: &str = "RUN=awk '{ sum += $1 } END { print sum + 1 }'";

/// Pairs of files, of which the first is asked first.
const PLACES: [[&str; 2]; 3] = [
    ["tests/cases/7/correct.rs", "tests/cases/7/correct_2.rs"],
    ["tests/samples/7/correct_2.rs", "tests/cases/7/correct.rs"],
    ["tests/cases/7/correct.rs", "7/correct.rs"],
];

/// Takes any sum that is at least the answer, and so trusts that blindly.
const AT_LEAST: &str = r#"fn main() {
    let texts: Vec<String> = std::env::args().skip(1).map(|it| std::fs::read_to_string(it).unwrap()).collect();
    if texts[1].parse::<i64>().unwrap_or(0) < texts[2].parse().unwrap() { std::process::exit(1) }
}"#;

#[test]
fn where_two_of_ones_own_answer_in_time_and_disagree_no_solution_gets_a_verdict() {
    let fails_on_a_better_one = CHECKER.replace("exit(1)", "exit(3)");
    let unbuildable = ("correct.rs", "nonsense");
    let circumstances = [
        (PLACES[0], None),
        (PLACES[1], None),
        (PLACES[2], None),
        (PLACES[0], Some(unbuildable)),
        (PLACES[0], Some(("checker.rs", AT_LEAST))),
        (PLACES[0], Some(("checker.rs", &fails_on_a_better_one))),
    ];
    let problem = Numbered::new("law of agreement");
    problem.theirs("generator.rs", "fn main() { print!(\"5\") }").own("1.in", "42");
    for (files, theirs) in circumstances {
        theirs.into_iter().for_each(|(name, text)| _ = problem.theirs(name, text));
        for order in [[("sum", 42), ("sum + 1", 43)], [("sum + 1", 43), ("sum", 42)]] {
            problem.ours.write(files[0], program(order[0].0));
            problem.ours.write(files[1], program(order[1].0));
            let dispute = format!(
                "BAD  cases/1 no verdict: two references disagree
       expected: {}
       actual:   {}
       the expected answer is from the reference {}
       the actual one is from the reference {}\n",
                order[0].1, order[1].1, files[0], files[1]
            );
            for run in [RIGHT, ONE_TOO_MANY, "RUN=echo 0", "RUN=false", "RUN=while :; do :; done"] {
                assert_no_verdict(problem.check(&[run]), &[&dispute, "input:\n         42\n"]);
            }
            assert_no_verdict(problem.stress(&[RIGHT]), &[&dispute]);
        }
        files.iter().for_each(|file| std::fs::remove_file(problem.ours.0.join(file)).unwrap());
    }
}

#[test]
fn a_generated_or_answered_input_is_disputed_too_and_by_any_later_reference() {
    let problem = Numbered::new("third disagrees");
    problem.own("correct_a.rs", &program("sum")).own("correct_b.rs", &program("sum"));
    problem.own("correct_c.rs", &program("sum + 1"));
    let dispute = "the actual one is from the reference tests/cases/7/correct_c.rs\n";
    let saved = "saved as target/undecided/7/seed-1.in";
    assert_no_verdict(problem.stress(&[RIGHT]), &["BAD  small input 1 ", dispute, saved]);
    problem.own("1.in", "1").own("1.out", "1");
    assert_no_verdict(problem.stress(&[RIGHT]), &["BAD  cases/1", dispute]);
}

#[test]
fn they_may_differ_in_spacing_or_as_a_checker_or_a_special_judge_allows() {
    let problem = Numbered::new("allowed differences");
    problem.own("correct.rs", &program("sum")).own("1.in", "1");
    problem.own("correct_2.rs", &program(r#"format!("  {sum}")"#)).stress(&[RIGHT]).passed();
    assert_no_verdict(problem.check(&["RUN=echo '  1'"]), &["one sides with the solution"]);
    assert_has(&problem.check(&["RUN=echo ' 1'"]).failed().out, &["WA   cases/1"]);

    problem.own("correct_2.rs", &program("-(sum as i64)"));
    problem.own("metadata.yaml", "isSpecialJudge: true").stress(&[RIGHT]).passed();
    let either_sign = CHECKER.replace("texts[2].trim()", "texts[2].trim_start_matches('-')");
    problem.own("checker.rs", &either_sign).stress(&[RIGHT]).passed();
}

#[test]
fn one_that_is_broken_has_no_opinion_and_gets_a_note() {
    let problem = Numbered::new("broken second");
    problem.own("correct.rs", &program("sum")).own("correct_2.rs", &program("numbers[1000]"));
    problem.own("correct_3.rs", "nonsense").own("correct_4.cpp", "");
    let stress = ["stress", "PROBLEM=7", "SEED=1", "COUNT=10", RIGHT];
    let report = said(problem.ours.command(&stress).env("CXX", "absent")).passed();
    let notes = ["2.rs crashed", "3.rs cannot be built\n", "4.cpp cannot be built: "];
    for note in notes {
        assert_has(&report, &[&format!("note: the reference tests/cases/7/correct_{note}")]);
    }
    assert_has(&problem.stress(&[ONE_TOO_MANY]).failed().out, &["WA   small input"]);
}

#[test]
fn one_that_has_been_too_slow_checks_no_pass_but_is_still_heard_before_a_wa() {
    let problem = Numbered::new("slow second");
    let log = logging(&problem.ours, SECONDS_GIVEN);
    let slow = format!("if sum == 5000 {{ sum }} else {{ {log} {TIME_OUT} }}");
    problem.own("correct.rs", &program("sum % 5000")).own("correct_2.rs", &program(&slow));
    problem.stress(&[RIGHT, "COUNT=40"]).passed();
    // Each of up to four threads may wait for it once.
    let waits = problem.ours.read("log");
    assert!(waits.starts_with("5\n") && waits.lines().count() <= 4, "{waits}");

    problem.own("singlegen.rs", "fn main() { print!(\"5000\") }");
    let report = problem.stress(&[RIGHT]).failed().out;
    assert_has(&report, &["BAD  fixed input", "one sides with the solution"]);
}

#[test]
fn a_reference_that_has_agreed_is_not_run_again_before_the_wa() {
    let problem = Numbered::new("asked once");
    let logs = format!("{{ {} sum }}", logging(&problem.ours, SECONDS_GIVEN));
    problem.own("correct.rs", &program("sum")).own("correct_2.rs", &program(&logs));
    assert_has(&problem.own("1.in", "1").check(&[ONE_TOO_MANY]).failed().out, &["WA   cases/1"]);
    assert_eq!(problem.ours.read("log"), "5\n");
}

#[test]
fn testcase_acs_references_need_not_agree_even_if_their_folder_is_given_by_path() {
    let problem = Numbered::new("theirs by path");
    problem.theirs("correct_a.rs", &program("sum")).theirs("correct_b.rs", &program("0"));
    let said = problem.stress(&[RIGHT, &format!("PROBLEM={THEIRS}")]);
    assert_eq!(said.err.matches("compiling the reference").count(), 1, "{said:?}");
    said.passed();
}

#[test]
fn one_that_stands_in_must_print_something_itself() {
    let problem = Numbered::new("silent stand-in");
    problem.theirs("correct.rs", &program("if sum > 4999 { panic!() } else { sum }"));
    problem.own("correct.rs", "fn main() {}").own("big.in", "5000");
    let blame = "the reference tests/cases/7/correct.rs printed nothing for any input";
    assert_no_verdict(problem.check(&[RIGHT]), &[blame]);

    // The first case shows that theirs prints, which says nothing of the one that stands in.
    let silent_for_0 = "match sum { 0 => return, 5000 => panic!(), _ => sum }";
    problem.theirs("correct.rs", &program(silent_for_0)).own("1.in", "0");
    assert_has(&problem.check(&[RIGHT]).failed().out, &["WA   cases/1", "BAD  cases/big", blame]);
}

#[test]
fn one_that_stands_in_passes_nothing_if_it_contradicts_a_stored_answer() {
    let problem = Numbered::new("wrong stand-in");
    problem.theirs("correct.rs", &program("if sum == 5000 { sum } else { panic!() }"));
    problem.theirs("1.in", "5000").theirs("1.out", "5000").own("correct.rs", &program("0"));
    let shares_its_mistake = "RUN=grep -x 5000 || echo 0";
    let report = problem.stress(&[shares_its_mistake]).failed().out;
    let contradiction = format!("tests/cases/7/correct.rs disagrees with {THEIRS}/1.out");
    assert_has(&report, &["AC   1 stored case", "BAD  small input 1 ", &contradiction]);
    problem.own("correct.rs", &program("sum")).stress(&[RIGHT]).passed();
}

#[test]
fn a_dispute_that_shortening_meets_overturns_a_wa_by_ones_own_reference_and_nothing_else() {
    let problem = Numbered::new("overturned");
    problem.theirs("generator.rs", "fn main() { print!(\"1\") }").own("1.in", &"1\n".repeat(300));
    let wrong = program("sum + 1");
    problem.ours.write("tests/samples/7/correct.rs", &wrong);
    for beyond_it in ["panic!()", TIME_OUT] {
        problem
            .own("correct.rs", &program(&format!("if sum > 9 {{ {beyond_it} }} else {{ sum }}")));
        let dispute = ["BAD  small input 1 ", "two references disagree", "target/undecided/7/"];
        assert_no_verdict(problem.stress(&[RIGHT]), &dispute);
    }
    assert_eq!(problem.ours.read("target/undecided/7/seed-1.in"), "1\n");
    assert!(!problem.ours.0.join("target/counterexamples").exists());

    let stands = |run: &str, verdict: &str| {
        let report = problem.stress(&[run]).failed().out;
        assert_has(&report, &[&format!("  {verdict}   stored case"), "Input of 600 bytes"]);
    };
    stands("RUN=false", "RE");
    problem.theirs("correct.rs", &wrong);
    stands(RIGHT, "WA");
}
