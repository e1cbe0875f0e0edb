//! A problem that is given by its number: testcase.ac's folder, with the user's own on top.
#![cfg(unix)]

use crate::harness::said;
use crate::numbered::{Numbered, RIGHT, THEIRS};
use crate::sums::{assert_has, program, CHECKER, GENERATOR};
use std::process::Command;

#[test]
fn a_case_of_ones_own_hides_nothing_unless_its_folder_is_given_by_path() {
    let problem = Numbered::new("adds up");
    problem.theirs("correct.rs", &program("sum")).theirs("metadata.yaml", "timeLimitMs: 7000");
    problem.own("1.in", "1\n").own("1.out", "1\n");
    let heading = format!("  folders: tests/cases/7 over {THEIRS}\n  references: {THEIRS}/correct.rs\n  rules: BOJ, 7 s,");
    assert_has(&problem.stress(&["RUN=echo 1"]).failed().out, &[&heading, "WA   small input"]);

    let alone = problem.stress(&["PROBLEM=tests/cases/7", "RUN=echo 1"]).passed();
    assert_has(&alone, &["  folders: tests/cases/7\n", "2 s (assumed)"]);
}

#[test]
fn cases_and_generators_add_up_under_the_same_name() {
    let problem = Numbered::new("same names");
    problem.theirs("correct.rs", &program("sum")).theirs("1.in", "1\n").theirs("2.in", "1\n");
    problem.own("1.in", "2\n").ours.write("tests/samples/7/1.in", "1\n");
    let report = problem.check(&["RUN=echo 1"]).failed().out;
    assert_has(
        &report,
        &["AC   samples/1", "WA   cases/1", "AC   testcase.ac/1.in", "AC   cases/2"],
    );
    problem.check(&["RUN=echo 1", "CASE=testcase.ac/1.in"]).passed();

    let prints_one = "fn main() { print!(\"1\") }";
    problem.own("generator.rs", prints_one).own("singlegen.rs", prints_one);
    let report = problem.theirs("singlegen.rs", prints_one).stress(&[RIGHT]).passed();
    assert_has(&report, &["tests/cases/7/generator.rs gave the same input for all 5", "AC   2 "]);
}

#[test]
fn a_checker_and_each_key_of_ones_own_replace_the_clones() {
    let problem = Numbered::new("replaces");
    problem.theirs("correct.rs", &program("sum")).theirs("checker.rs", CHECKER);
    problem.theirs("metadata.yaml", "timeLimitMs: 7000\nmemoryLimitMb: 77\noutputOnly: true");
    problem.own("metadata.yaml", "memoryLimitMb: 99\noutputOnly: false");
    assert_has(&problem.check(&[RIGHT]).failed().out, &["7 s, 99 MiB", "no case to run"]);

    problem.own("1.in", "1\n").check(&["RUN=echo -1"]).passed();
    problem.own("checker.rs", &CHECKER.replace(".abs()", ""));
    let report = problem.check(&["RUN=echo -1"]).failed().out;
    assert_has(&report, &["the checker tests/cases/7/checker.rs decides", "WA   cases/1"]);
}

#[test]
fn a_folder_that_is_named_for_the_number_is_the_highest_and_hides_nothing() {
    let problem = Numbered::new("sources");
    problem.theirs("correct.rs", &program("sum")).theirs("metadata.yaml", "timeLimitMs: 7000");
    for name in ["mine.rs", "old.py", "util.h", "README.md", "a.out", "src/main.rs"] {
        problem.ours.write(&format!("7/{name}"), program("2"));
    }
    problem.ours.write("7/1.in", "2\n");
    let report = problem.stress(&["SOLUTION=7/mine.rs"]).failed().out;
    let heading = format!(
        "  folders: 7 over {THEIRS}\n  references: {THEIRS}/correct.rs\n  rules: BOJ, 7 s,"
    );
    assert_has(&report, &[&heading, "AC   1 stored case", "WA   small input", " tests/cases/7\n"]);
    assert!(!report.contains("SKIP"), "{report}");

    problem.own("1.in", "2\n").own("metadata.yaml", "timeLimitMs: 5000");
    for (name, text) in [("metadata.yaml", "timeLimitMs: 3000"), ("b.out", ""), ("input.txt", "")] {
        problem.ours.write(&format!("7/{name}"), text);
    }
    let report = problem.check(&[RIGHT]).passed();
    assert_has(
        &report,
        &["BOJ, 3 s,", "AC   cases/1", "AC   7/1.in", "SKIP 7/b.out", "SKIP 7/input"],
    );

    for (path, limit) in [("./7", "3 s"), ("tests/cases/7", "5 s")] {
        let alone = problem.check(&[&format!("PROBLEM={path}"), RIGHT]).out;
        assert_has(&alone, &[&format!("7\n  rules: BOJ, {limit},")]);
        assert!(!alone.contains(" over "), "{alone}");
    }
}

#[test]
fn such_a_folder_adds_its_cases_to_a_built_in_problem_and_serves_a_number_that_the_clone_lacks() {
    let problem = Numbered::new("other numbers");
    for (number, input) in [("16920", "1 1 1\n1\n1\n"), ("8", "")] {
        problem.ours.write(&format!("{number}/mine.in"), input);
        problem.ours.write(&format!("{number}/mine.out"), "1");
        let report = problem.check(&[&format!("PROBLEM={number}"), "RUN=echo 1"]).passed();
        assert_has(&report, &["AC   cases/mine"]);
    }
}

#[test]
fn a_hint_asks_only_for_what_is_missing_and_points_to_the_users_own_folder() {
    let problem = Numbered::new("hints");
    let lack = "a reference: put correct.cpp, or the same in another language, in tests/cases/7/\n";
    assert_has(&problem.stress(&[RIGHT]).failed().out, &[lack]);
    assert_has(&problem.theirs("1.in", "1\n").check(&[RIGHT]).failed().out, &[lack]);
    for (setting, file) in
        [("REFERENCE=brute.py", "correct.py"), ("GENERATOR=gen", "generator_2.cpp")]
    {
        let place = format!("no such setting; save that program as tests/cases/7/{file}\n");
        assert_has(&problem.stress(&[RIGHT, setting]).failed().err, &[&place]);
    }
}

#[test]
fn a_hint_asks_for_no_file_that_is_there_and_says_why_that_does_not_serve() {
    let problem = Numbered::new("names taken");
    problem.theirs("correct_main.cs", "").theirs("1.in", "5000");
    let foreign =
        format!("({THEIRS}/correct_main.cs is in a language that we cannot run): put correct.cpp,");
    assert_has(&problem.check(&[RIGHT]).failed().out, &[&foreign]);

    problem.own("correct.rs", &program("sum.checked_sub(9999).unwrap()"));
    assert_has(&problem.check(&[RIGHT]).failed().out, &["that can answer: put correct_2.cpp,"]);
    let alone = ["PROBLEM=tests/cases/7", "SOLUTION=tests/cases/7/correct.rs"];
    let lack =
        "other than the solution itself and a generator: put correct_2.cpp and generator.cpp,";
    assert_has(&problem.stress(&alone).failed().err, &[lack]);

    problem.own("correct_2.py", "").theirs("checker.rs", "");
    let refusal = |setting| problem.check(&[RIGHT, setting]).failed().err;
    assert_has(&refusal("REFERENCE=brute.rs"), &["as tests/cases/7/correct_3.rs\n"]);
    assert_has(&refusal("CHECKER=mine.rs"), &["as tests/cases/7/checker.rs\n"]);
    problem.own("checker.rs", "");
    assert_has(&refusal("CHECKER=mine.rs"), &["your checker is tests/cases/7/checker.rs\n"]);
}

#[test]
fn the_command_that_keeps_a_counterexample_makes_the_users_folder() {
    let problem = Numbered::new("keeps");
    let report = problem.theirs("correct.rs", &program("sum")).stress(&["RUN=echo x"]).failed().out;
    let keep = report.lines().last().unwrap();
    said(Command::new("sh").args(["-c", keep]).current_dir(&problem.ours.0)).passed();
    assert_has(&problem.check(&["RUN=echo x"]).failed().out, &["WA   cases/seed-1"]);
    assert!(problem.ours.0.join("tests/cases/7/seed-1.out").exists());
    assert_eq!(std::fs::read_dir(problem.ours.0.join(THEIRS)).unwrap().count(), 2);
}

#[test]
fn a_number_that_the_clone_lacks_is_told_where_a_sample_goes_and_is_then_nobodys_stray() {
    let problem = Numbered::new("lacking");
    let lack = "testcase.ac has none for 8; put a sample in tests/cases/8/, as 1.in and 1.out\n";
    assert_has(&problem.check(&["PROBLEM=8", RIGHT]).failed().err, &[lack]);
    problem.ours.write("8/mine.rs", "");
    assert_has(&problem.check(&["PROBLEM=8", RIGHT]).failed().err, &[lack]);

    problem.own("1.in", "1").own("1.out", "1").ours.write("tests/cases/8/1.in", "1");
    assert!(!problem.check(&[RIGHT]).passed().contains("SKIP"));
    problem.ours.write("tests/cases/16985/1.in", "");
    let hint = "SKIP tests/cases/16985 not read: the cases of 16985 go in tests/cases/maaaaaaaaze/";
    assert_has(&problem.check(&[RIGHT]).passed(), &[hint]);
}

#[test]
fn an_unknown_key_is_reported_in_ones_own_metadata_only() {
    let problem = Numbered::new("keys");
    problem.theirs("metadata.yaml", "theirs: 1").own("1.in", "1").own("1.out", "1");
    let known = "---\ntitle: a\nexternalLink: b\nauthors:\n  a.cpp: c\ncodes:\n- d\n";
    problem.own("metadata.yaml", &format!("{known}timeLimit: 3000\nmemoryLimitMb 16\n"));
    let report = problem.check(&[RIGHT]).passed();
    let start = "SKIP cases/metadata.yaml line";
    assert_has(
        &report,
        &[&format!("{start} 8: \"timeLimit\" is not read; the keys are timeLimitMs")],
    );
    assert_has(&report, &[&format!("{start} 9: \"memoryLimitMb 16\"")]);
    assert_eq!(report.matches("SKIP").count(), 2, "{report}");
}

#[test]
fn a_generator_alone_makes_such_a_folder_a_layer_of_its_number() {
    let problem = Numbered::new("only a generator");
    problem.ours.write("8/generator.rs", GENERATOR);
    let report = problem.stress(&["PROBLEM=8", "RUN=exit 1"]).failed().out;
    assert_has(&report, &["  folders: 8\n", "RE   small input", " tests/cases/8\n"]);
}
