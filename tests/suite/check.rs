//! The judge's commands, run as a user runs them.

use crate::harness::{root, Checkout, Said};
use std::process::Command;

const BOARDS: &str = "PROBLEM=expansion-game";

/// Behaves as the speed on the second line tells it to, and insists on the exact format.
const ACTOR: &str = r#"fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    match input.strip_prefix("1 1 1\n").and_then(|rest| rest.strip_suffix("\n1\n")).unwrap() {
        "1" => print!(" 1 \r\n\n"),
        "2" => println!("1 \x1b[2J"),
        "3" => { println!("1"); (1..=20).for_each(|line| eprintln!("error {line}")); std::process::exit(3) }
        "4" => loop { println!("{}", "1 ".repeat(1000)); eprintln!("{}", "x".repeat(1000)) },
        "5" => for size in [250 << 20].into_iter().chain([16 << 10; 5000]) {
            // Creeps over the limit, so that it is stopped only just above it.
            std::hint::black_box(vec![1_u8; size].leak());
            std::thread::sleep(std::time::Duration::from_micros(300));
        },
        _ => println!("1{}2", " ".repeat(2 << 20)),
    }
}"#;

/// Times and memory differ from run to run.
fn without_costs(report: &str) -> String {
    let cut = |line: &str| match line.split_once(" ms ") {
        Some((start, _)) => {
            format!("{} [cost]\n", start.trim_end_matches(char::is_numeric).trim_end())
        }
        None => format!("{line}\n"),
    };
    report.lines().map(cut).collect()
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "the report is that of Linux")]
fn check_gives_every_verdict() {
    let checkout = Checkout::empty("verdicts");
    checkout.write("my code/actor.rs", ACTOR);
    let add = |name: &str, bytes: &[u8]| {
        checkout.write(&format!("tests/cases/expansion-game/{name}"), bytes)
    };
    for (speed, name) in (1..).zip(["right", "wrong", "crash", "endless", "greedy", "verbose"]) {
        add(&format!("{name}.in"), format!("1 1 1\n{speed}\n1\n").as_bytes());
        add(&format!("{name}.out"), b"1\n");
    }
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>();
    let notepad = utf16("\u{FEFF}1 1 1\r\n1\r\n1");
    add("notepad.v2.in", &notepad);
    add("notepad.v2.ans", &utf16("\u{FEFF}1\r\n"));
    for (name, input, answer) in [
        ("untidy", "\u{FEFF}1 1\r\n1 1\r\n\r\n 1 ", "\u{FEFF}1"),
        ("damaged", "1 1 1\n1\nx\n", "1"),
        ("no-castle", "1 1 1\n1\n.\n", "0"),
        ("blank-answer", "1 1 1\n1\n1\n", "\n"),
    ] {
        add(&format!("{name}.in"), input.as_bytes());
        add(&format!("{name}.out"), answer.as_bytes());
    }
    add("no-answer.in", b"1 1 1\n1\n1\n");

    let said = checkout.judge(&["check", BOARDS, "SOLUTION=my code/actor.rs"]).failed();
    insta::assert_snapshot!(without_costs(&said.out));
    assert_eq!(
        std::fs::read(checkout.0.join("tests/cases/expansion-game/notepad.v2.in")).unwrap(),
        notepad
    );
}

#[test]
fn check_fails_on_a_compile_error_and_on_no_cases() {
    let checkout = Checkout::empty("no cases");
    checkout.write("idle.rs", "fn main() {}");
    let said = checkout.judge(&["check", BOARDS, "SOLUTION=idle.rs"]).failed();
    assert!(
        said.out.contains("no case to run") && said.out.ends_with("0 passed, 1 failed\n"),
        "{said:?}"
    );

    checkout.write("broken.rs", "fn main() { nonsense }");
    checkout.write("tests/samples/expansion-game/1.in", "");
    let said = checkout.judge(&["check", BOARDS, "SOLUTION=broken.rs"]).failed();
    assert!(
        said.out.contains("cannot find value `nonsense`") && said.out.contains("CE   samples/1"),
        "{said:?}"
    );
}

#[test]
fn wrong_settings_get_clear_messages() {
    let checkout = Checkout::empty("settings");
    checkout.write("a.cpp", "");
    checkout.write("a.rs", "");
    checkout.write("bad.in", "1 1 1\n1\n\n..\n");
    let mut messages = String::new();
    for arguments in [
        &["chekc"][..],
        &["check", "PROBLEM=maze"],
        &["check", "PROBLEMS=all"],
        &["check", "SOLUTION=a.rs"],
        &["check", BOARDS, "SOLUTION=a.java"],
        &["check", BOARDS, "SOLUTION=absent.py"],
        &["check", BOARDS, "SOLUTION=a.cpp"],
        &["check", BOARDS, "SOLUTION=a.rs", "JUDGE_RUSTC=absent/rustc"],
        &["check", "EDITION=2020"],
        &["stress", "SEED=-1"],
        &["stress", "COUNT=0"],
        &["explain", "CASE=bad.in"],
        &["explain", BOARDS],
        &["explain", BOARDS, "CASE=bad.in"],
    ] {
        let said = Said::from(checkout.command(arguments).env("CXX", "absent++").output().unwrap())
            .failed();
        let message =
            said.err.replace(&std::io::Error::from_raw_os_error(2).to_string(), "[not found]");
        messages += &format!("{}\n    {message}", arguments.join(" "));
    }
    insta::assert_snapshot!(messages);
}

#[test]
fn stress_shrinks_draws_and_saves_a_failure_and_replays_it() {
    let checkout = Checkout::empty("stress");
    checkout.write("wrong.rs", include_str!("../mistakes/expansion_game.rs"));
    let stress = || {
        let mut command = checkout.command(&["stress", BOARDS, "SOLUTION=wrong.rs", "SEED=1"]);
        without_costs(
            &Said::from(command.env("MISTAKE", "speed-capped").output().unwrap()).failed().out,
        )
    };
    let first = stress();
    insta::assert_snapshot!(first);

    let saved = "target/counterexamples/expansion-game/seed-1";
    let input = checkout.read(&format!("{saved}.in"));
    assert!(
        first.contains(&input)
            && first.contains(&format!("expected: {}", checkout.read(&format!("{saved}.out"))))
    );
    checkout.write(&format!("{saved}.in"), "mine");
    checkout.write("tests/cases/expansion-game/seed-1-2.ans", "mine");
    assert_eq!(stress(), first.replace("seed-1.", "seed-1-3."));
    assert_eq!(
        (checkout.read(&format!("{saved}.in")), checkout.read(&format!("{saved}-3.in"))),
        ("mine".into(), input)
    );
}

#[test]
fn make_hands_over_a_path_with_spaces_and_quotes() {
    let checkout = Checkout::empty("make");
    checkout.write("it's \"mine\".in", "1 2 1\n1\n1.\n");
    let case = format!("CASE={}/it's \"mine\".in", checkout.0.display());
    let output = Command::new("make").args(["explain", BOARDS, &case]).current_dir(root()).output();
    assert!(Said::from(output.unwrap()).passed().contains("Answer: 2"));
}
