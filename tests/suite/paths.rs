//! Which folder PROBLEM means, and one that lies outside the checkout.
#![cfg(unix)]

use crate::harness::{said, Checkout};
use crate::sums::{assert_has, program, GENERATOR};
use std::fs;
use std::process::Command;

#[test]
fn a_folder_is_used_where_it_lies_and_the_offered_commands_work() {
    let (checkout, clone) = (Checkout::empty("near"), Checkout::empty("it's a clone"));
    for (name, text) in
        [("correct.rs", &*program("sum")), ("generator.rs", GENERATOR), ("1.in", "1\n")]
    {
        clone.write(&format!("boj/7/{name}"), text);
    }
    let files = || fs::read_dir(clone.0.join("boj/7")).unwrap().count();
    let problem = format!("PROBLEM=../{}/boj/7/", clone.0.file_name().unwrap().to_str().unwrap());
    let checked = checkout.judge(&["check", &problem, "RUN=echo 0"]).failed();
    assert_has(&checked.out, &["7: echo 0\n", "WA   cases/1"]);
    assert_has(&checked.err, &["compiling the reference ../", "/boj/7/correct.rs\n"]);

    let offered = checked.out.lines().find_map(|line| line.strip_prefix("  make ")).unwrap();
    // The stored case passes from now on.
    clone.write("boj/7/1.in", "0\n");
    let stressed = checkout.paste_after_make(offered);
    assert_has(&stressed.out, &["Saved as target/counterexamples/7/"]);
    assert!(
        stressed.err.contains("compiling the generator") && !stressed.err.contains("reference")
    );
    assert_eq!(files(), 3);
    let keep = stressed.out.lines().last().unwrap();
    said(Command::new("sh").args(["-c", keep]).current_dir(&checkout.0)).passed();
    assert_has(&checkout.judge(&["check", &problem, "RUN=echo 0"]).out, &["WA   cases/seed-"]);

    let above = checkout.judge(&["check", problem.trim_end_matches("7/"), "RUN=true"]).failed();
    assert_has(&above.err, &["holds no case and no reference: a case is NAME.in"]);
}

#[test]
fn an_exact_name_wins_over_a_like_one_and_an_unknown_number_is_told_of_paths() {
    let checkout = Checkout::empty("like names");
    for name in ["A+B", "A-B", "Expansion_Game"] {
        checkout.write(&format!("tests/cases/{name}/1.in"), "");
        checkout.write(&format!("tests/cases/{name}/1.out"), name);
    }
    let check = |name: &str, output: &str| {
        checkout.judge(&["check", &format!("PROBLEM={name}"), &format!("RUN=echo {output}")])
    };
    for name in ["A+B", "A-B", "Expansion_Game"] {
        check(name, name).passed();
        check(&format!("./tests/cases/{name}/"), name).passed();
    }
    assert_has(&check("ab", "").failed().err, &["expected exactly A+B or A-B"]);
    assert_has(&check("2146", "").failed().err, &["or the path of", "testcase/boj/2146"]);
}

#[test]
fn after_a_tle_the_offered_command_times_that_case() {
    let checkout = Checkout::empty("slow folder");
    for name in ["1.in", "1.out", "correct.rs", "generator.rs"] {
        checkout.write(&format!("my folder/{name}"), "1");
    }
    let slow = ["check", "PROBLEM=my folder", "RUN=while :; do :; done", "TIME_LIMIT=0.05"];
    let report = checkout.judge(&slow).failed().out;
    assert!(!report.contains("make stress"), "{report}");
    let offered = report.lines().find_map(|line| line.strip_prefix("  make ")).unwrap();
    assert_has(&checkout.paste_after_make(offered).out, &["TLE  cases/1"]);
}
