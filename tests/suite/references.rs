//! Which reference answers an input, and what the others make of that.
#![cfg(unix)]

use crate::numbered::{Numbered, RIGHT, THEIRS};
use crate::sums::{assert_has, assert_no_verdict, program, Sums, CHECKER, TIME_OUT};

#[test]
fn the_lowest_folder_answers_first_and_a_reference_that_is_not_needed_is_not_built() {
    let problem = Numbered::new("in order");
    problem.theirs("correct_a.rs", &program("sum")).theirs("correct_b.rs", "nonsense");
    problem.own("correct.rs", "nonsense").ours.write("7/corrected.rs", program("0"));
    problem.ours.write("tests/samples/7/correct.rs", "nonsense");
    let said = problem.stress(&[RIGHT]);
    assert_eq!(said.err.matches("compiling the reference").count(), 1, "{said:?}");
    let heading = format!(
        "\n  references: {THEIRS}/correct_a.rs, then {THEIRS}/correct_b.rs, then \
         tests/samples/7/correct.rs, then tests/cases/7/correct.rs, then 7/corrected.rs\n"
    );
    assert_has(&said.passed(), &[&heading, "\n10 passed, 0 failed\n"]);
}

#[test]
fn where_one_fails_the_next_answers_and_both_are_named() {
    let sums = Sums::new("in turn");
    let limited = format!("match sum {{ 400 => panic!(\"why\"), 500 => {TIME_OUT}, _ => sum }}");
    sums.put("correct.rs", &program(&limited)).put("correct_fast.rs", &program("sum"));
    sums.put("1.in", "1").put("2.in", "400").put("3.in", "500").solve("sum % 500");
    let [first, second] =
        ["correct.rs", "correct_fast.rs"].map(|it| format!("the reference tests/cases/sums/{it}"));
    assert_has(
        &sums.check().failed().out,
        &[
            &format!("judged by {first}\n  AC   cases/2"),
            &format!("judged by {second}\n  WA   cases/3"),
            &format!("actual:   0\n       the expected answer is from {second}\n"),
            &format!("note: {first} crashed (exit status: 101) on stored case cases/2, and gave"),
            " no answer to 1 other input: thread",
            " why ",
            &format!("note: {second} answered 2 inputs that no earlier one could\n"),
        ],
    );
}

#[test]
fn the_solution_is_never_a_reference() {
    let sums = Sums::new("not itself");
    let as_solution = ["SOLUTION=./tests/cases/sums/correct.rs"];
    sums.put("correct.rs", &program("0"));
    assert_no_verdict(sums.run("stress", &as_solution), &["no output was compared"]);

    let report = sums.put("correct_slow.rs", &program("sum")).run("stress", &as_solution);
    let heading = "references: tests/cases/sums/correct_slow.rs\n";
    assert_has(&report.failed().out, &[heading, "WA   small input"]);
}

#[test]
fn a_reference_of_another_folder_that_sides_with_the_solution_leaves_no_verdict() {
    let problem = Numbered::new("dispute");
    problem.theirs("correct.rs", &program("sum")).theirs("1.in", "20\n22\n");
    problem.own("correct_a.rs", &program("sum + 1")).own("correct_b.rs", &program("0"));
    let dispute = format!(
        "no verdict: two references disagree, and one sides with the solution
       expected: 42
       actual:   0
       the expected answer is from the reference {THEIRS}/correct.rs
       the actual one is from the reference tests/cases/7/correct_b.rs, which"
    );
    for said in [problem.check(&["RUN=echo 0"]), problem.stress(&["RUN=echo 0"])] {
        assert_no_verdict(said, &["BAD  cases/1", &dispute, "input:\n         20\n         22\n"]);
    }
    assert_has(&problem.check(&["RUN=echo 5"]).failed().out, &["WA   cases/1"]);

    // A stored answer that testcase.ac's reference confirms needs no second opinion.
    let report = problem.theirs("1.out", "42").check(&["RUN=echo 0"]).failed().out;
    assert_has(&report, &["WA   cases/1"]);
}

#[test]
fn a_generated_input_on_which_references_disagree_is_saved_whole() {
    let problem = Numbered::new("saved dispute");
    problem.theirs("generator.rs", r#"fn main() { print!("{}", "1\n".repeat(99)) }"#);
    problem.theirs("correct.rs", &program("sum")).own("correct.rs", &program("0"));
    let file = "target/undecided/7/seed-1.in";
    assert_no_verdict(problem.stress(&["RUN=echo 0"]), &["... 69 more lines", file]);
    assert_eq!(problem.ours.read(file), "1\n".repeat(99));
}

#[test]
fn no_second_opinion_is_asked_of_the_same_folder() {
    let problem = Numbered::new("same folder");
    problem.theirs("correct_a.rs", &program("sum")).theirs("correct_b.rs", &program("0"));
    assert_has(&problem.stress(&["RUN=echo 0"]).failed().out, &["WA   small input"]);
}

#[test]
fn a_checker_says_whether_a_reference_sides_with_the_solution() {
    let problem = Numbered::new("checked dispute");
    problem.theirs("correct.rs", &program("sum")).theirs("checker.rs", CHECKER).theirs("1.in", "1");
    problem.own("correct.rs", &program("7"));
    assert_no_verdict(problem.check(&["RUN=echo -7"]), &["two references disagree"]);
    // The checker refuses this answer itself.
    problem.own("correct.rs", &program("'x'"));
    assert_has(&problem.check(&["RUN=echo x"]).failed().out, &["WA   cases/1"]);
}

#[test]
fn each_reference_that_a_wa_would_rest_on_is_tried_on_the_stored_answers() {
    let problem = Numbered::new("each is tried");
    problem.theirs("correct.rs", &program("if sum == 2 { panic!() } else { sum }"));
    problem.own("correct.rs", &program("sum + 1")).own("1.in", "1").own("2.in", "2");
    let report = problem.own("3.in", "9").own("3.out", "9").check(&["RUN=echo 9"]).failed().out;
    let contradiction = "BAD  cases/2 no verdict: the reference tests/cases/7/correct.rs dis";
    assert_has(&report, &["WA   cases/1", contradiction]);
}

#[test]
fn where_a_checker_fails_or_is_missing_the_reference_is_named_and_the_others_are_asked() {
    let problem = Numbered::new("better than the answer");
    let origin = format!("the expected answer is from the reference {THEIRS}/correct.rs\n");
    problem.theirs("correct.rs", &program("sum + 1")).theirs("1.in", "1");
    problem.theirs("metadata.yaml", "isSpecialJudge: true");
    assert_no_verdict(problem.check(&[RIGHT]), &["has no checker", &origin]);

    // As testlib's checkers do if the output is better than the answer.
    problem.theirs("checker.rs", &CHECKER.replace("exit(1)", "exit(3)"));
    assert_no_verdict(problem.check(&[RIGHT]), &["checker.rs failed", &origin]);
    problem.own("correct.rs", &program("sum"));
    assert_no_verdict(problem.check(&[RIGHT]), &["two references disagree"]);
}

#[test]
fn a_bad_shows_the_input_that_its_two_answers_belong_to_and_saves_no_other() {
    let problem = Numbered::new("whose input");
    problem.theirs("correct.rs", &program("if sum == 5000 { panic!() } else { sum }"));
    problem.theirs("1.in", "20\n22\n").theirs("1.out", "42").own("correct.rs", &program("sum + 1"));
    problem.own("singlegen.rs", "fn main() { print!(\"5000\") }");
    let answers = "expected: 42\n       actual:   43\n";
    let input = "       input:\n         20\n         22\n";
    let of_the_sample = format!("{answers}       both are answers to stored case cases/1\n{input}");
    let report = problem.stress(&[RIGHT]).failed().out;
    assert_has(&report, &["BAD  fixed input singlegen.rs", &of_the_sample]);
    let checked = problem.own("big.in", "5000").check(&[RIGHT]).failed().out;
    assert_has(&checked, &["BAD  cases/big", &of_the_sample]);
    assert!(!(report + &checked).contains(" 5000\n"));
    assert!(!problem.ours.0.join("target/undecided").exists());

    let report = problem.theirs("correct.rs", &program("sum + 1")).stress(&[RIGHT]).failed().out;
    assert_has(&report, &["BAD  cases/1", &format!("{answers}{input}")]);
}

#[test]
fn a_wa_says_so_unless_a_stored_answer_or_another_reference_has_confirmed_its_reference() {
    let line =
        "correct.rs\n       nothing has confirmed that reference: add the statement's sample \
        to tests/cases/7/, as NAME.in and NAME.out\n";
    let right = program("if sum == 5000 { panic!() } else { sum }");
    let wrong = program("sum + 1");
    let theirs = |name: &str| format!("{THEIRS}/{name}");
    let own = |name: &str| format!("tests/cases/7/{name}");
    let problem = Numbered::new("unconfirmed reference");
    problem.own("1.in", "1").own("2.in", "2").own("big.in", "5000");
    for (first, other_file, its_text, is_confirmed) in [
        (theirs("correct.rs"), own("big.out"), "5000", false),
        (theirs("correct.rs"), own("2.out"), "2", true),
        (theirs("correct.rs"), theirs("correct_2.rs"), &right, true),
        (theirs("correct.rs"), own("correct_2.rs"), &right, true),
        (theirs("correct.rs"), own("correct_2.rs"), &wrong, false),
        (own("correct.rs"), own("correct_2.rs"), &right, true),
        (own("correct.rs"), own("correct_2.rs"), "nonsense", false),
    ] {
        problem.ours.write(&first, &right);
        problem.ours.write(&other_file, its_text);
        let report = problem.check(&["RUN=echo 0", "CASE=cases/1"]).failed().out;
        assert_has(&report, &["WA   cases/1"]);
        assert_eq!(report.contains(line), !is_confirmed, "{other_file}: {report}");
        for file in [first, other_file] {
            std::fs::remove_file(problem.ours.0.join(file)).unwrap();
        }
    }

    let says_it = |run| problem.stress(&[run]).out.matches("nothing has confirmed").count();
    problem.theirs("correct.rs", &right);
    assert_eq!(["RUN=echo 0", "RUN=false", RIGHT].map(says_it), [1, 0, 0]);
}

#[test]
fn where_several_outputs_are_right_no_second_opinion_is_asked() {
    let problem = Numbered::new("no opinion helps");
    problem.theirs("correct.rs", &program("sum + 1")).theirs("1.in", "1");
    problem.theirs("metadata.yaml", "isSpecialJudge: true").own("correct.rs", &program("sum"));
    assert_no_verdict(problem.check(&[RIGHT]), &["has no checker"]);
}
