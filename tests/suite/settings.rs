//! Settings: none is dropped in silence, and each value stays text.

use crate::harness::{said, Checkout, BOARDS, MAZES};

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
        &["check", BOARDS, "SOLUTION=a.kt"],
        &["check", BOARDS, "SOLUTION=absent.py"],
        &["check", BOARDS, "SOLUTION=a.cpp"],
        &["check", BOARDS, "SOLUTION=a.rs", "JUDGE_RUSTC=absent/rustc"],
        &["check", "EDITION=2020"],
        &["stress", "SEED=-1"],
        &["stress", "COUNT=0"],
        &["check", "COLOUR=red"],
        &["check", "RUN=true"],
        &["check", BOARDS, "RUN=true", "SOLUTION=a.rs"],
        &["check", MAZES, "RUN=true", "JUDGE=codeforces"],
        &["check", "JUDGE=atcoder"],
        &["check", "TIME_LIMIT=0"],
        &["check", "TIME_LIMIT=NaN"],
        &["check", "MEMORY_LIMIT=0"],
        &["check", "MEMORY_LIMIT=128MB"],
        &["check", "CASE=bad.in"],
        &["explain", "ROUND=last"],
        &["explain", "CASE=bad.in"],
        &["explain", BOARDS],
        &["explain", BOARDS, "CASE=bad.in"],
    ] {
        let said = said(checkout.command(arguments).env("CXX", "absent++")).failed();
        let message =
            said.err.replace(&std::io::Error::from_raw_os_error(2).to_string(), "[not found]");
        messages += &format!("{}\n    {message}", arguments.join(" "));
    }
    insta::assert_snapshot!(messages);
}

#[test]
fn make_refuses_slips_and_mentions_what_it_ignores_or_finds() {
    let checkout = Checkout::empty("variables");
    checkout.write("a.in", "1 2 1\n1\n1.\n");
    checkout.write("a.cpp", "");
    let mut messages = String::new();
    for line in [
        "make check PROBLEM=expansion-game SOLUTON=wrong.cpp",
        "make check solution=wrong",
        "make check FILE=a.cpp",
        "make check INPUT=a.in",
        "make check a.cpp",
        "make test SOLUTION=a.cpp",
        "make explain PROBLEM=16920 CASE=a.in MISTAKE=none SEED=1 SOLUTION=",
        "make check PROBLEM=16920 CASE=a.in RUN=false PYTHON=pypy3 EDITION=2018",
        "SEED=random SOLUTION=app.sln CC=clang make help",
        "PROBLEM=16920 CASE=a.in ROUND=1 make explain",
        "SEED=random make stress",
        "CASE=a.in JUDGE=codeforces SOLUTION=a.cpp PROBLME=x make check PROBLEM=16920 RUN=false",
    ] {
        let (environment, arguments) = line.split_once("make ").unwrap();
        let mut make = checkout.make(&arguments.split(' ').collect::<Vec<_>>());
        let said = said(make.envs(environment.split(' ').filter_map(|it| it.split_once('='))));
        // Make's own words differ from version to version, and variables come in any order.
        let lines = said.err.lines().filter(|it| !it.starts_with("make: "));
        let mut lines: Vec<_> = lines.map(|it| it.rsplit("*** ").next().unwrap()).collect();
        lines.sort();
        messages +=
            &format!("{line}\n    {}\n    exit {}\n", lines.join("\n    "), said.code.unwrap());
    }
    insta::assert_snapshot!(messages);
}

#[test]
fn a_problem_has_many_names() {
    let checkout = Checkout::empty("names");
    checkout.write("board.in", "1 2 1\n1\n1.\n");
    checkout.write("maze.in", "1".repeat(125));
    for (names, case) in [
        (["16920", "1105d", "Expansion-Game/", "확장 게임"], "CASE=board.in"),
        (["16985", "Maaaaaaaaaze", "./maaaaaaaaze/", "MAAAAAAAAZE"], "CASE=maze.in"),
    ] {
        for name in names {
            checkout.judge(&["explain", &format!("PROBLEM={name}"), case]).passed();
        }
    }
}

#[test]
fn make_hands_over_values_as_text_and_other_variables_too() {
    let checkout = Checkout::empty("make");
    let name = "it's \"mine\" $(shell touch expanded) `touch run` #$a.in";
    checkout.write(name, "1 2 1\n1\n1.\n");
    let arguments = ["check", BOARDS, &format!("CASE={name}"), "RUN=echo $ANSWER", "ANSWER=2"];
    assert!(said(&mut checkout.make(&arguments)).passed().contains(&format!("AC   {name}")));
    assert!(!checkout.0.join("expanded").exists() && !checkout.0.join("run").exists());
}

#[test]
fn variables_that_steer_a_runtime_arrive_only_if_typed() {
    let checkout = Checkout::empty("steering");
    checkout.add_case("one", 1);
    checkout.write(
        "a.rs",
        r#"fn main() {
        for name in ["FORCE_COLOR", "RUST_MIN_STACK", "MALLOC_PERTURB_", "MALLOC_", "MINE"] {
            std::env::var(name).into_iter().for_each(|_| print!("{name} "));
        }
    }"#,
    );
    let report = |settings: &[&str]| {
        let mut make = checkout.make(&[&["check", BOARDS], settings].concat());
        make.envs(["FORCE_COLOR", "MALLOC_PERTURB_", "MALLOC_", "MINE"].map(|name| (name, "1")));
        said(make.env("RUST_MIN_STACK", "50000000")).out
    };
    let plain = report(&["SOLUTION=a.rs"]);
    assert!(plain.contains("actual:   MALLOC_ MINE\n"), "{plain}");
    assert!(
        plain.contains("without your FORCE_COLOR, MALLOC_PERTURB_, RUST_MIN_STACK;"),
        "{plain}"
    );
    let typed = report(&["SOLUTION=a.rs", "FORCE_COLOR=1"]);
    assert!(typed.contains("actual:   FORCE_COLOR MALLOC_ MINE\n"), "{typed}");
    // A user's own command may need the rest.
    let command = report(&["RUN=echo $FORCE_COLOR $RUST_MIN_STACK"]);
    assert!(command.contains("actual:   50000000\n"), "{command}");
}

#[test]
fn the_number_chooses_the_judge_and_the_offered_commands_keep_it() {
    let checkout = Checkout::empty("number");
    checkout.add_case("one", 1);
    let check =
        |settings: &[&str]| checkout.judge(&[&["check", "RUN=echo ' 1'"], settings].concat());
    for name in ["PROBLEM=1105D", "PROBLEM=kilani and the game"] {
        let report = check(&[name]).passed();
        assert!(
            report.contains("rules: Codeforces, 2 s, 256 MiB")
                && report.contains("make stress PROBLEM=1105D "),
            "{report}"
        );
    }
    for settings in [&["PROBLEM=1105D", "JUDGE=boj"][..], &["PROBLEM=16920"]] {
        assert!(check(settings).failed().out.contains("rules: BOJ"));
    }
}

#[test]
fn a_compiler_in_the_environment_is_mentioned_only_where_it_would_apply() {
    let checkout = Checkout::empty("compilers");
    let notes =
        |solution: &str| said(checkout.command(&["check", BOARDS, solution]).env("CC", "tcc")).err;
    assert!(
        notes("SOLUTION=a.c").contains("CC=tcc (from the environment) is ignored: it counts only")
    );
    assert!(!notes("SOLUTION=a.rs").contains("CC="));
}

#[test]
fn a_strangers_variable_stops_a_check_but_not_a_build() {
    let checkout = Checkout::empty("stranger");
    for (command, kind) in [("build", "note"), ("check", "error")] {
        let said = said(checkout.make(&[command]).env("PROBLEM", "other"));
        assert!(
            said.err
                .starts_with(&format!("{kind}: PROBLEM=other (from the environment): expected")),
            "{said:?}"
        );
    }
}

#[test]
fn without_make_only_a_compiler_comes_from_the_environment() {
    let checkout = Checkout::empty("no make");
    let said = said(checkout.command(&["explain"]).env("PROBLEM", "16920")).failed();
    assert!(said.err.starts_with("error: explain needs PROBLEM"), "{said:?}");
}

#[test]
fn the_benchmark_heeds_rusts_settings_beside_any_solution() {
    let checkout = Checkout::empty("beside");
    let said = |command| checkout.judge(&[command, BOARDS, "RUN=true", "EDITION=2020"]).err;
    assert!(said("bench").starts_with("error: EDITION=2020: expected"));
    assert!(said("check").starts_with("note: EDITION=2020 is ignored"));
}

#[test]
fn the_last_of_two_values_counts() {
    let checkout = Checkout::empty("twice");
    checkout.add_case("one", 1);
    checkout.judge(&["check", BOARDS, "RUN=echo 2", "RUN=echo 1"]).passed();
}

#[test]
#[cfg(unix)]
fn relative_entries_of_a_search_path_start_from_makes_folder() {
    let checkout = Checkout::empty("search paths");
    checkout.add_case("one", 1);
    // The program compares them, since the report would clip a long path.
    let here = checkout.0.display();
    let expected = [format!("/usr:{here}/headers:"), format!("{here}/lib")];
    let found = r#"[env!("CPATH"), &std::env::var("PYTHONPATH").unwrap()]"#;
    checkout
        .write("a.rs", format!("fn main() {{ assert_eq!({found}, {expected:?}); print!(\"1\") }}"));
    let settings = ["check", BOARDS, "SOLUTION=a.rs", "CPATH=/usr:headers:", "PYTHONPATH=lib"];
    said(&mut checkout.make(&settings)).passed();
}

#[test]
#[cfg(unix)]
fn what_make_and_cargo_set_for_the_judge_reaches_no_program_and_no_compiler() {
    let checkout = Checkout::empty("for the judge alone");
    checkout.add_case("one", 1);
    // Inside another make, this would also print the folder that it enters.
    checkout.write("own.mk", "run:\n\t@echo 1\n");
    let report = said(&mut checkout.make(&["check", BOARDS, "RUN=make -f own.mk"])).passed();
    assert!(!report.contains("note:"), "{report}");

    checkout
        .write("a.rs", r#"fn main() { print!("{}", env!("CARGO_MANIFEST_DIR").len().min(1)) }"#);
    let report = checkout.judge(&["check", BOARDS, "SOLUTION=a.rs"]).failed().out;
    assert!(report.contains("CE   cases/one"), "{report}");
}
