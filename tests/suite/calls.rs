//! The time that BOJ takes for each system call.
#![cfg(target_os = "linux")]

use crate::harness::{Checkout, BOARDS, MAZES};
use crate::sums::{assert_has, logging, Sums, TIME_OUT};

/// Copies its input, with a write for each line.
const ECHO: &str = r#"fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    for line in input.lines() { println!("{line}") }
}"#;
const BUFFERED_ECHO: &str =
    r#"fn main() { print!("{}", std::io::read_to_string(std::io::stdin()).unwrap()) }"#;

/// A problem whose one case is to copy so many lines.
fn echoes(name: &str, lines: usize, solution: &str) -> Sums {
    let sums = Sums::new(name);
    sums.remove("generator.rs").put("correct.rs", ECHO).0.write("mine.rs", solution);
    sums.put("1.in", &"1\n".repeat(lines)).put("1.out", &"1\n".repeat(lines));
    sums
}

/// The number that stands before `words`.
fn number_before(words: &str, report: &str) -> u64 {
    let start = report.split_once(words).expect(report).0;
    start.rsplit([' ', '(']).next().unwrap().parse().unwrap()
}

#[test]
fn each_call_is_charged_on_boj_and_shown_apart() {
    let sums = echoes("charged", 200_000, ECHO);
    let report = sums.check().failed().out;
    assert_has(&report, &["TLE  cases/1", " ms measured, and ", "far over"]);
    let calls = number_before(" system calls)", &report);
    assert!((200_000..200_100).contains(&calls), "{report}");
    assert_eq!(number_before(" ms for ", &report), calls / 40, "{report}");
}

#[test]
fn nothing_is_charged_on_codeforces_to_a_command_or_to_a_buffered_program() {
    let sums = echoes("not charged", 20_000, ECHO);
    sums.0.compile("mine", ECHO);
    assert_has(&sums.check().passed(), &[" ms measured, and "]);
    for settings in [&["SOLUTION=mine.rs", "JUDGE=codeforces"][..], &["RUN=./mine"]] {
        assert!(!sums.run("check", settings).passed().contains("system calls"));
    }
    sums.0.write("mine.rs", BUFFERED_ECHO);
    assert!(!sums.check().passed().contains("system calls"));
}

/// Makes so many calls that write nothing.
fn idle_calls(count: usize) -> String {
    format!(
        r#"extern "C" {{ fn write(file: i32, bytes: *const u8, count: usize) -> isize; }}
        for _ in 0..{count} {{ unsafe {{ write(1, "".as_ptr(), 0) }}; }}"#
    )
}

#[test]
fn the_charge_is_no_evidence_of_a_mistake() {
    let checkout = Checkout::empty("no evidence");
    // It also hangs on a board that stays unfilled, but that is not why the first board fails.
    let main = format!(
        r#"fn main() {{
            let input = std::io::read_to_string(std::io::stdin()).unwrap();
            let scores = answer(&input);
            let taken: usize = scores.split_whitespace().flat_map(str::parse::<usize>).sum();
            let open = Board::read(&input).cells.iter().filter(|&&cell| cell != b'#').count();
            if taken < open {{ loop {{ std::hint::spin_loop() }} }}
            {}
            print!("{{scores}}");
        }}"#,
        idle_calls(200_000)
    );
    let reference = include_str!("../src/problems/expansion_game/reference.rs");
    checkout.write("a.rs", format!("{reference}{main}"));
    let report =
        checkout.judge(&["stress", BOARDS, "SOLUTION=a.rs", "SEED=1", "COUNT=1"]).failed().out;
    assert_has(&report, &["TLE  small input", "system calls)"]);
    assert!(!report.contains("Likely mistake"), "{report}");
}

#[test]
fn a_run_that_is_stopped_early_is_said_to_be_as_far_over_as_its_time_shows() {
    let sums =
        echoes("stopped", 1, &format!("fn main() {{ {} {TIME_OUT}; }}", idle_calls(120_000)));
    let report = |limit| sums.run("check", &["SOLUTION=mine.rs", limit]).failed().out;
    assert_has(&report("TIME_LIMIT=1"), &["far over: it was still running at 2 times the limit"]);
    assert_has(&report("TIME_LIMIT=2.5"), &["stopped at 1.", " times the limit; it may need"]);
}

#[test]
fn the_benchmark_charges_nothing() {
    let checkout = Checkout::empty("bench uncharged").with_sources();
    // Charged, it would be over ten limits on the first maze, before its wrong answer counts.
    checkout.write("a.rs", format!("fn main() {{ {} }}", idle_calls(1_000_000)));
    assert_has(&checkout.judge(&["bench", MAZES, "SOLUTION=a.rs"]).failed().err, &["solution: WA"]);
}

#[test]
fn a_tle_or_a_close_call_that_is_mostly_the_charge_names_the_remedy() {
    let remedy = "BufWriter::new(";
    let sums = echoes("remedy", 80_000, ECHO);
    assert_has(&sums.check().failed().out, &["TLE  cases/1", remedy]);
    assert_has(&sums.stress().failed().out, &["TLE  stored case", remedy]);
    // Whether this is just over or just under the limit depends on the machine.
    let report = sums.run("check", &["SOLUTION=mine.rs", "TIME_LIMIT=2.2"]).out;
    assert_has(&report, &["a close call", remedy]);
    assert_eq!(report.matches(remedy).count(), 1, "{report}");

    sums.0.write("mine.rs", ECHO.replace("println!", "eprintln!"));
    assert_has(&sums.check().failed().out, &["write nothing to"]);
    sums.0.write("mine.rs", "fn main() { loop {} }");
    let report = sums.run("check", &["SOLUTION=mine.rs", "TIME_LIMIT=0.05"]).failed().out;
    assert!(!report.contains("system call"), "{report}");
}

#[test]
fn the_charge_fails_no_input_of_a_generator_and_the_pass_gives_the_remedy_once() {
    let remedy = "BufWriter::new(";
    let sums = echoes("waived", 1, ECHO);
    let many_lines = r#"fn main() { print!("{}", "1\n".repeat(90_000)) }"#;
    sums.put("generator.rs", many_lines).put("correct.rs", BUFFERED_ECHO);
    let stress = || sums.run("stress", &["SOLUTION=mine.rs", "COUNT=3"]);
    let report = stress().passed();
    assert_has(
        &report,
        &["AC   3 small inputs\n", "note: A generator may print", "\n4 passed, 0 failed\n"],
    );
    assert_eq!(report.matches(remedy).count(), 1, "{report}");

    // The charge hides no wrong answer either.
    sums.0.write("mine.rs", ECHO.replace("input.lines()", "input.lines().take(89_999)"));
    assert_has(&stress().failed().out, &["WA   small input 1", "is charged for"]);

    sums.0.write("mine.rs", ECHO);
    sums.put("singlegen.rs", many_lines);
    let report = stress().failed().out;
    assert_has(&report, &["TLE  fixed input"]);
    assert_eq!(report.matches(remedy).count(), 1, "{report}");
}

#[test]
fn a_pass_with_a_call_for_each_line_is_told_in_one_clause_where_that_ends() {
    let sums = echoes("habit", 10, ECHO);
    let clause = "are untested, and if it allows about 80000 lines of output, the system calls for";
    let checked = sums.check().passed();
    for report in [checked, sums.put("2.in", "1\n").stress().passed()] {
        assert_has(&report, &[clause]);
        assert!(
            !report.contains("note:") && report.matches("system call").count() == 1,
            "{report}"
        );
    }
    let bytewise = r#"fn main() {
        let bytes = std::io::Read::bytes(std::fs::File::open("/dev/stdin").unwrap());
        print!("{}", bytes.map(|byte| char::from(byte.unwrap())).collect::<String>());
    }"#;
    assert_has(&echoes("reads", 50, bytewise).check().passed(), &["about 39000 lines"]);
    let sums = echoes("only reads", 50, &bytewise.replace("String>()", "String>().len()"));
    assert_has(&sums.put("1.out", "100").check().passed(), &[" lines of input, the system"]);

    let logs_once = BUFFERED_ECHO.replace("{ print!", r#"{ eprintln!("{:?}", [1, 2, 3]); print!"#);
    for (lines, solution) in
        [(2, ECHO), (10, BUFFERED_ECHO), (100_000, BUFFERED_ECHO), (3, &logs_once)]
    {
        let report = echoes("no habit", lines, solution).check().passed();
        assert!(!report.contains("system call"), "{report}");
    }
}

#[test]
fn there_is_no_forecast_where_the_number_of_lines_is_fixed_or_known() {
    let sums = Sums::new("nine lines");
    let nine_lines = r#"fn main() { for line in 1..=9 { println!("{line}") } }"#;
    sums.put("correct.rs", nine_lines).put("1.in", "1").0.write("mine.rs", nine_lines);
    sums.0.add_case("one", 1);
    sums.0.write("tests/cases/expansion-game/one.in", "3 1 1\n1\n1\n#\n#\n");
    sums.0.write("a.rs", format!("fn main() {{ {} print!(\"1\") }}", idle_calls(5)));
    let built_in = sums.0.judge(&["check", BOARDS, "SOLUTION=a.rs"]);
    for report in [sums.stress(), built_in].map(|said| said.passed()) {
        assert!(!report.contains("system call"), "{report}");
    }
    // Check has seen one input, and so cannot tell that the number is fixed.
    assert_has(&sums.remove("generator.rs").check().passed(), &["lines of output, the system"]);
}

#[test]
fn no_shorter_input_is_sought_after_a_tle_by_the_charge_alone() {
    let sums = echoes("not shortened", 200_000, ECHO);
    let generator = format!("fn main() {{ {} print!(\"1\") }}", logging(&sums.0, "1"));
    sums.put("generator.rs", &generator).0.write("log", "");
    assert_has(&sums.stress().failed().out, &["TLE  stored case", "far over"]);
    assert_eq!(sums.0.read("log"), "");
}
