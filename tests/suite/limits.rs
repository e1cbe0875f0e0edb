//! What is said of a TLE or an MLE.
#![cfg(target_os = "linux")]

use crate::sums::{assert_has, Sums};

/// The answer to its one case is the numbers up to 50, a line each.
fn counting(name: &str) -> Sums {
    let sums = Sums::new(name);
    let answer: String = (1..=50).map(|number| format!("{number}\n")).collect();
    sums.remove("correct.rs").put("1.in", "50").put("1.out", &answer);
    sums
}

#[test]
fn an_output_that_is_right_so_far_takes_one_line_and_is_no_sign_of_an_endless_loop() {
    let sums = counting("right so far");
    for (prints, words, may_be_endless) in [
        ("true", "it had printed nothing\n", true),
        ("seq 30", "its output was right so far, up to line 30 of 50\n", false),
        ("seq 50", "its output was right, and whole\n", true),
        ("seq 2 30", "actual:   2\n", true),
    ] {
        let run = format!("RUN={prints}; while :; do :; done");
        for command in ["check", "stress"] {
            let report = sums.run(command, &[&run, "TIME_LIMIT=0.2"]).failed().out;
            assert_has(&report, &["TLE ", words]);
            assert_eq!(report.contains("expected:"), words.contains("actual:"), "{report}");
            assert_eq!(report.contains("may never end"), may_be_endless, "{report}");
        }
    }
}

#[test]
fn only_a_long_input_that_is_answered_wrongly_is_told_to_look_for_a_short_one() {
    let sums = counting("short enough");
    let offer = "To find a short input";
    sums.put("correct.rs", "fn main() { (1..=50).for_each(|it| println!(\"{it}\")) }");
    let report = sums.solve("std::hint::black_box(vec![1_u8; 300 << 20])[0]").check().failed().out;
    assert!(report.contains("MLE ") && !report.contains("make stress"), "{report}");
    assert!(!sums.solve("0").check().failed().out.contains(offer));
    assert_has(&sums.put("1.in", &"1\n".repeat(201)).check().failed().out, &[offer]);
}
