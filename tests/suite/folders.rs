//! A folder's files, and its programs at work.

use crate::harness::{without_costs, BOARDS};
use crate::sums::{assert_has, assert_no_verdict, program, Sums, CHECKER, GENERATOR};

#[test]
fn every_file_of_a_folder_is_used_or_reported() {
    let sums = Sums::new("layout");
    for (name, text) in [
        ("metadata.yaml", "\u{FEFF}title: Sums\r\ntimeLimitMs: 30500\r\nmemoryLimitMb: 64\r\n"),
        ("sample_1.in", "1\r\n2"),
        ("sample_1.out", "3"),
        ("correct-order.in", "4\n"),
        ("testcase_1.txt", "5\n6\n"),
        ("testcase_2.in.txt", "7\n"),
        ("testcase_2.out.txt", "7\n"),
        ("correct.cs", ""),
        ("correct_other.rs", ""),
        ("generator.sh", ""),
        ("generator_ones.rs", "fn main() { print!(\"{}\", std::env::args().nth(1).unwrap()) }"),
        ("singlegen.rs", "fn main() { print!(\"{}\", \"1\\n\".repeat(1000)) }"),
        ("singlegen.rs.out", "1000"),
        ("testlib.h", ""),
        ("validator.cpp", ""),
        ("description.md", ""),
        ("rejected_slow.cpp", ""),
        ("gen_big.py", ""),
        ("checker_float.py", ""),
        ("metadata.yml", ""),
    ] {
        sums.put(name, text);
    }
    insta::assert_snapshot!(without_costs(&(sums.check().passed() + &sums.stress().passed())));

    // Each generator has its turn.
    sums.solve("sum % 100_000");
    assert_has(&sums.stress().failed().out, &["WA   small input", ", from generator_ones.rs "]);
    sums.solve("sum % 1000").remove("generator_ones.rs").remove("generator.rs");
    assert_has(&sums.stress().failed().out, &["WA   fixed input singlegen.rs", "expected: 1000"]);
    let said = sums.solve("sum").put("singlegen.rs.out", "999").stress().failed();
    assert_has(&said.out, &["correct.rs disagrees with tests/cases/sums/singlegen.rs.out"]);
    assert!(!said.out.contains("WA"), "{said:?}");
}

#[test]
fn a_folder_that_nothing_can_judge_is_reported() {
    let sums = Sums::new("unjudged");
    for command in ["build", "check", "stress"] {
        assert_has(&sums.0.judge(&[command, "PROBLEM=sums"]).failed().err, &["sums has no solver"]);
    }
    assert_has(&sums.0.judge(&["check"]).out, &["SKIP tests/cases/sums no solver has this name"]);
    assert_has(
        &sums.check().failed().out,
        &["BAD  no case to run", "or run make stress PROBLEM=sums"],
    );

    sums.remove("correct.rs").remove("generator.rs");
    let lack = "stress needs a reference and a generator: put correct.cpp and generator.cpp,";
    assert_has(&sums.stress().failed().err, &[lack]);
    assert_has(
        &sums.put("correct.cs", "").stress().failed().out,
        &["SKIP cases/correct.cs not run", ".cpp"],
    );
    assert_has(&sums.check().failed().out, &["SKIP cases/correct.cs not run"]);
    sums.put("metadata.yaml", "title: Sums\ntimeLimitMs: soon\n");
    assert_has(&sums.check().failed().err, &["tests/cases/sums/metadata.yaml: line 2: expected"]);
}

#[test]
fn a_built_in_problem_reports_such_files_and_a_folder_with_a_mistyped_name() {
    let sums = Sums::new("built in");
    sums.0.add_case("one", 1);
    sums.0.write("tests/cases/expansion-game/checker.rs", "fn main() {}");
    sums.0.write("tests/cases/expansion-gmae/lost.in", "");
    for command in ["check", "stress"] {
        let report = sums.0.judge(&[command, BOARDS, "RUN=echo 0"]).failed().out;
        assert_has(
            &report,
            &["WA ", "SKIP cases/checker.rs not read", "SKIP tests/cases/expansion-gmae"],
        );
        assert!(!report.contains("sums"), "{report}");
    }
}

#[test]
fn a_folders_tool_is_heeded_beside_a_solution_in_another_language() {
    let sums = Sums::new("tool");
    let stress = ["stress", "RUN=true", "JUDGE_RUSTC=absent", "PROBLEM=sums"];
    assert_has(&sums.0.judge(&stress).failed().err, &["generator.rs", "the compiler absent"]);
}

#[test]
fn a_checker_decides_in_place_of_the_comparison() {
    let sums = Sums::new("checker");
    sums.put("checker.rs", CHECKER).put("1.in", "1\n2\n");
    sums.solve(r#"format!("{}-{sum}", " ".repeat(2 << 20))"#).check().passed();
    sums.solve(r#"format!("-{sum}")"#).stress().passed();
    let report = sums.solve("sum + 1").check().failed().out;
    assert_has(
        &report,
        &["WA   cases/1", "refused it. not the sum of 2 numbers", "make stress PROBLEM=sums"],
    );
    assert_has(&sums.solve("'x'").stress().failed().out, &["WA   stored case"]);
    assert_has(&sums.solve("numbers[2]").check().failed().out, &["RE   cases/1"]);
}

#[test]
fn a_checker_gets_trimmed_texts_and_its_failure_spoils_only_that_case() {
    let sums = Sums::new("strict checker");
    let strict = r#"fn main() {
        let texts: Vec<String> = std::env::args().skip(1).map(|it| std::fs::read_to_string(it).unwrap()).collect();
        assert_eq!(texts, ["1\n", " a\n\nb", " c\nd"]);
    }"#;
    sums.put("checker.rs", strict).put("1.in", "2").put("1.out", "2");
    sums.put("2.in", "1").put("2.out", " c \r\nd\r\n\r\n");
    let report = sums.run("check", &[r"RUN=printf ' a \t\r\n \nb \n\n'"]).failed().out;
    assert_has(&report, &["BAD  cases/1 the checker", "AC   cases/2", "\n1 passed, 1 failed\n"]);
}

#[test]
fn an_answer_may_be_long_or_empty() {
    let sums = Sums::new("long");
    let long = r#""1 2 3\n".repeat(sum as usize)"#;
    sums.put("correct.rs", &program(long))
        .put("long.in", "600000\n")
        .put("none.in", "0\n")
        .put("none.out", "");
    sums.solve(&format!(r#"{long}.replace('\n', " \r\n")"#)).check().passed();
    let report =
        sums.solve(&format!(r#"{long}.trim_end().to_string() + "4""#)).check().failed().out;
    assert_has(&report, &["first difference: line 600000, token 3", " 1 2 34\n"]);
    assert_has(
        &sums.put("none.in", "1\n").check().failed().out,
        &["BAD  cases/none the answer file is empty"],
    );
}

#[test]
fn a_program_of_the_folder_that_fails_is_named_and_the_solution_gets_no_verdict() {
    for (role, file) in
        [("reference", "correct.rs"), ("generator", "generator.rs"), ("checker", "checker.rs")]
    {
        let (sums, name) = (Sums::new(role), format!("the {role} tests/cases/sums/{file}"));
        if role != "generator" {
            sums.put("1.in", "1\n").put("2.in", "2\n");
        }
        for (source, fault) in [
            ("fn main() { nonsense }", "`nonsense`"),
            ("fn main() { eprint!(\"why\"); std::process::exit(3) }", "(exit status: 3)"),
        ] {
            sums.put(file, source);
            assert_no_verdict(sums.stress(), &[&name, fault]);
            if role != "generator" {
                let said = sums.check();
                assert!(said.out.matches("`nonsense`").count() <= 1, "{said:?}");
                assert_no_verdict(said, &[&name, fault]);
            }
        }
    }
}

#[test]
fn a_checker_that_refuses_everything_or_has_no_language_is_blamed() {
    let sums = Sums::new("bad checker");
    sums.put("1.in", "1\n").put("checker.go", "");
    assert_no_verdict(sums.check(), &["checker.go cannot be built"]);
    sums.put("checker.rs", "fn main() { std::process::exit(1) }");
    assert_no_verdict(
        sums.check(),
        &["checker.rs refuses the expected answer too", "BAD  cases/1"],
    );
}

#[test]
fn a_generator_that_hangs_is_named_once_time_limit_has_passed() {
    let sums = Sums::new("hangs");
    sums.put("generator.rs", "fn main() { loop {} }");
    let stress = ["stress", "PROBLEM=sums", "RUN=true", "COUNT=1", "TIME_LIMIT=11"];
    assert_no_verdict(sums.0.judge(&stress), &["generator.rs was stopped after 11 s"]);
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "the reference reads its CPU time from /proc")]
fn the_reference_may_pass_the_problems_limits() {
    let sums = Sums::new("generous");
    sums.put("metadata.yaml", "timeLimitMs: 100\nmemoryLimitMb: 16").put("1.in", "\n50\n");
    let greedy = "fn main() { let _held = std::hint::black_box(vec![1_u8; 50 << 20]);";
    sums.put("correct.rs", &crate::stress::WORKER.replace("fn main() {", greedy));
    sums.0.judge(&["check", "PROBLEM=sums", "RUN=echo 1"]).passed();
}

#[test]
fn a_generator_that_repeats_itself_is_mentioned() {
    let sums = Sums::new("repeats");
    sums.put("generator_same.rs", "fn main() { print!(\"1\") }");
    sums.put(
        "generator_two.rs",
        "fn main() { print!(\"{}\", std::env::args().nth(1).unwrap().len() % 2) }",
    );
    let report = sums
        .0
        .judge(&["stress", "PROBLEM=sums", "SOLUTION=mine.rs", "SEED=1", "COUNT=90"])
        .passed();
    assert_has(
        &report,
        &["generator_same.rs gave the same input for all 30", "generator_two.rs gave only 2"],
    );
    assert!(!report.contains("generator.rs"), "{report}");
}

#[test]
fn metadata_may_say_that_there_is_no_limit_or_no_input() {
    let sums = Sums::new("metadata");
    sums.remove("generator.rs").put("metadata.yaml", "timeLimitMs: 0\noutputOnly: true\n");
    for command in ["check", "stress"] {
        let report = sums.run(command, &["RUN=echo 0"]).passed();
        assert_has(&report, &["2 s (assumed), 256 MiB (assumed)", "  AC   "]);
        assert!(!report.contains("untested"), "{report}");
        let report = sums.run(command, &["RUN=echo 1"]).failed().out;
        assert!(report.contains("  WA   "), "{report}");
    }
}

#[test]
fn a_reference_or_a_generator_that_prints_nothing_is_blamed_but_one_empty_answer_is_not() {
    let sums = Sums::new("silent");
    sums.put("generator.rs", "fn main() {}");
    assert_no_verdict(
        sums.run("stress", &["RUN=echo 1"]),
        &[", from generator.rs ", "the generator printed nothing"],
    );

    sums.put("generator.rs", GENERATOR).put("correct.rs", "fn main() {}");
    let blame = ["correct.rs printed nothing for any input"];
    assert_no_verdict(sums.run("stress", &["RUN=echo 1"]), &blame);
    assert_no_verdict(sums.put("1.in", "0\n").run("check", &["RUN=echo 1"]), &blame);

    sums.put("correct.rs", &program(r#""1".repeat(sum as usize)"#));
    assert_has(
        &sums.run("check", &["RUN=echo 1"]).failed().out,
        &["WA   cases/1", "prints nothing for this"],
    );
}

#[test]
fn a_folders_program_imports_what_lies_beside_it_and_gets_no_flag_of_the_solutions() {
    let sums = Sums::new("modules");
    sums.put("correct.rs", "mod lib; fn main() { print!(\"{}\", lib::N + u8::from(cfg!(mine))) }")
        .put("1.in", "1");
    for answer in ["1", "2"] {
        sums.put("lib.rs", &format!("pub const N: u8 = {answer};"));
        let settings = [&format!("RUN=echo {answer}"), "JUDGE_RUSTC=rustc --cfg mine"];
        assert!(!sums.run("check", &settings).passed().contains("SKIP"));
    }
}

#[test]
fn a_source_counts_as_imported_only_if_a_program_or_its_imports_name_it() {
    let sums = Sums::new("named modules");
    sums.put("correct.rs", "mod lib; fn main() { print!(\"{}\", lib::N) }").put("1.in", "1");
    sums.put("lib.rs", "#[path = \"inner.rs\"] mod inner; pub use inner::N;")
        .put("inner.rs", "pub const N: u8 = 1;");
    // One is only a part of `print`, and two name each other.
    sums.put("int.rs", "").put("gen_big.rs", "mod gen_small;").put("gen_small.rs", "mod gen_big;");
    let report = sums.run("check", &["RUN=echo 1"]).passed();
    assert_has(&report, &["SKIP cases/int.rs", "SKIP cases/gen_big.rs", "SKIP cases/gen_small.rs"]);
    assert_eq!(report.matches("SKIP").count(), 3, "{report}");
}

#[test]
fn the_solution_is_not_called_unused_in_the_problems_folder() {
    let sums = Sums::new("solution within");
    sums.remove("correct.rs").remove("generator.rs").put("1.in", "1").put("1.out", "1");
    sums.put("mine.rs", &program("sum")).put("old.rs", "");
    let report = sums.run("check", &["SOLUTION=tests/cases/sums/mine.rs"]).passed();
    assert!(
        report.contains("SKIP cases/old.rs") && !report.contains("SKIP cases/mine"),
        "{report}"
    );
}
