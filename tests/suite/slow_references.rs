//! How long a reference is waited for.
#![cfg(unix)]

use crate::numbered::{Numbered, RIGHT, THEIRS};
use crate::sums::{assert_has, logging, program, Sums, SECONDS_GIVEN, TIME_OUT};

#[test]
fn no_input_is_spared_because_of_another_and_none_is_waited_for_twice() {
    let sums = Sums::new("not spared");
    let log = logging(&sums.0, "sum");
    let waits = "std::thread::sleep(std::time::Duration::from_millis(1100));";
    let reference = format!("if sum == 97 {{ {log} {waits} {TIME_OUT} }} else {{ sum }}");
    sums.put("correct.rs", &program(&reference)).solve("sum % 1000");
    sums.put("a.in", "97\n").put("a.out", "97\n").put("b.in", "500\n500\n");
    // The first case is needed twice: to confirm its answer, and to try the reference before a WA.
    let report = sums.stress().failed().out;
    assert_has(&report, &["WA   stored case cases/b", " as too slow on stored case cases/a\n"]);
    assert_eq!(sums.0.read("log"), "97\n");
}

#[test]
fn a_small_input_gets_a_brief_time_and_after_a_time_out_one_second_or_else_time_limit() {
    let sums = Sums::new("brief");
    let reference = format!("{{ {} {TIME_OUT} }}", logging(&sums.0, SECONDS_GIVEN));
    sums.put("correct.rs", &program(&reference));
    sums.put("1.in", "5000").put("singlegen.rs", "fn main() { print!(\"6000\") }");
    for (limit, stages) in [
        ("TIME_LIMIT=0.5", &["20", "5", "1", "20"][..]),
        ("TIME_LIMIT=3", &["20", "5", "3", "20"]),
        ("TIME_LIMIT=7", &["20", "7", "20"]),
    ] {
        sums.0.write("log", "");
        sums.run("stress", &["RUN=true", "COUNT=12", limit]).failed();
        let log = sums.0.read("log");
        let mut given: Vec<&str> = log.lines().collect();
        assert_eq!(given.len(), 14, "{log}");
        // The small inputs share the cores, so they log in any order.
        given[1..13].sort_by(|one, other| other.cmp(one));
        given.dedup();
        assert_eq!(given, stages);
    }
}

#[test]
fn a_second_opinion_gets_a_brief_time_and_is_asked_only_before_a_wa() {
    let problem = Numbered::new("brief opinion");
    let slow = format!("{{ {} {TIME_OUT} }}", logging(&problem.ours, SECONDS_GIVEN));
    problem.theirs("correct.rs", &program("sum")).theirs("1.in", "1").theirs("2.in", "2");
    let report = problem.own("correct.rs", &program(&slow)).check(&["RUN=echo 1"]).failed().out;
    assert_has(&report, &["AC   cases/1", "WA   cases/2"]);
    assert_eq!(problem.ours.read("log"), "5\n");
}

#[test]
fn the_first_long_waits_do_not_use_up_the_time_for_small_inputs() {
    let sums = Sums::new("first waits");
    // The guard ends each after 12 s, and four of those are more than the 40 s of a search.
    let sleeps = "loop { std::thread::park() }";
    sums.put(
        "correct.rs",
        &program(&format!("if {SECONDS_GIVEN} == 5 {{ {sleeps} }} else {{ sum }}")),
    );
    sums.solve("sum + u64::from(sum % 100 == 0)");
    let said = sums.0.judge(&["stress", "PROBLEM=sums", "SOLUTION=mine.rs", "SEED=1"]).failed();
    assert_has(&said.out, &["WA   small input"]);
}

#[test]
fn a_reference_that_never_ends_is_stopped_and_named_and_the_next_answers() {
    let problem = Numbered::new("endless");
    problem.theirs("correct.rs", "fn main() { loop {} }").own("correct.rs", &program("sum"));
    let note = format!(
        "  note: the reference {THEIRS}/correct.rs was stopped after 5 s as too slow on small input 1 "
    );
    assert_has(&problem.stress(&[RIGHT, "COUNT=1"]).passed(), &[&note, "\n1 passed, 0 failed\n"]);
}

#[test]
fn a_reference_and_a_single_generator_get_ten_times_a_solutions_time() {
    let sums = Sums::new("times by role");
    let logs = |role: &str, answer: &str| {
        let log = logging(&sums.0, &format!(r#"format!("{role} {{}}", {SECONDS_GIVEN})"#));
        program(&format!("{{ {log} {answer} }}"))
    };
    sums.put("generator.rs", &logs("generator", "1")).put("singlegen.rs", &logs("singlegen", "2"));
    sums.put("correct.rs", &logs("reference", "1"));
    sums.put("metadata.yaml", "timeLimitMs: 3000");
    for (limit, usual, brief) in [("TIME_LIMIT=3", 10, 5), ("TIME_LIMIT=20", 20, 20)] {
        sums.0.write("log", "");
        sums.put("checker.rs", &logs("checker", "{ std::process::exit(3); 0 }"));
        sums.run("stress", &["RUN=echo 1", "COUNT=1", limit]).failed();
        sums.remove("checker.rs").run("stress", &["RUN=echo 1", "COUNT=1", limit]).passed();
        let small = format!("generator {usual}\nreference {brief}\n");
        let expected = format!("{small}checker {usual}\n{small}singlegen 30\nreference 30\n");
        assert_eq!(sums.0.read("log"), expected);
    }
}

#[test]
fn ones_own_get_their_full_time_only_if_none_answers_in_a_brief_one() {
    let sums = Sums::new("brief first");
    let needing = |name: &str, seconds: u64| {
        let log = logging(&sums.0, &format!(r#"format!("{name} {{}}", {SECONDS_GIVEN})"#));
        let large = format!("{log} if {SECONDS_GIVEN} < {seconds} {{ {TIME_OUT} }} else {{ sum }}");
        sums.put(
            &format!("correct_{name}.rs"),
            &program(&format!("if sum < 5000 {{ sum }} else {{ {large} }}")),
        );
    };
    sums.remove("correct.rs").put("singlegen.rs", "fn main() { print!(\"5000\") }");
    let run = |a: u64, b: u64| {
        needing("a", a);
        needing("b", b);
        sums.0.write("log", "");
        let report = sums.run("stress", &["SOLUTION=mine.rs", "COUNT=1"]).passed();
        (sums.0.read("log"), report)
    };
    assert_eq!(run(99, 1).0, "a 5\nb 5\n");
    assert_eq!(run(99, 99).0, "a 5\nb 5\na 20\nb 20\n");
    let (log, report) = run(10, 10);
    assert_eq!(log, "a 5\nb 5\na 20\n");
    assert_has(&report, &["AC   1 fixed input", "correct_b.rs was stopped"]);
    assert!(!report.contains("correct_a.rs was stopped"), "{report}");

    // Nor is it waited for on a large stored case, when it is tried before a WA on a small one.
    needing("a", 99);
    needing("b", 1);
    sums.put("big.in", "5000").put("big.out", "5000").put("small.in", "1").0.write("log", "");
    assert_has(&sums.run("check", &["RUN=echo 5000"]).failed().out, &["WA   cases/small"]);
    assert_eq!(sums.0.read("log"), "a 5\n");
}

#[test]
fn the_short_waits_after_a_time_out_do_use_up_the_time_for_small_inputs() {
    let sums = Sums::new("later waits");
    let log = sums.0 .0.join("log");
    let has_waited_often = format!("std::fs::read({log:?}).unwrap().len() > 2 * 20");
    // The guard ends each sleep after 4 s, so ten of them are the 40 s of a search.
    let reference = format!(
        "{{ {} if {SECONDS_GIVEN} > 1 {{ {TIME_OUT} }} else if {has_waited_often} {{ sum }} \
         else {{ loop {{ std::thread::park() }} }} }}",
        logging(&sums.0, "1")
    );
    sums.put("correct.rs", &program(&reference));
    let said = sums.0.judge(&["stress", "PROBLEM=sums", "SOLUTION=mine.rs", "SEED=1"]).failed();
    assert_has(&said.out, &["but not compared (out of time; COUNT=2000 runs them all)"]);
}
