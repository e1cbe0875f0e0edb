//! Answers of any size.
#![cfg(unix)]

use crate::harness::{said, Checkout, BOARDS};
use std::process::Command;

/// Node writes to a pipe without waiting, and at exit drops what that has not taken.
#[test]
fn standard_output_is_a_file_that_stays_small_under_an_endless_program() {
    let checkout = Checkout::empty("output file");
    checkout.add_case("one", 1);
    checkout.judge(&["check", BOARDS, "RUN=[ -f /dev/fd/1 ] && echo 1"]).passed();
    // It ends only when it sees that the file was cut back. What is left of its output is right.
    let run = "RUN=exec 3>&1; echo 1; yes '' | head -c 9000000; \
               while [ $(ls -lL /dev/fd/3 | awk '{print $5}') -gt 2000000 ]; do sleep 0.01; done";
    let report = checkout.judge(&["check", BOARDS, run]).failed().out;
    assert!(report.contains("WA   cases/one") && report.contains("went on past 1 MiB"), "{report}");
}

/// A limit on the size of files stands in for a full disk.
#[test]
fn output_without_room_gets_the_systems_reason_and_no_verdict() {
    let checkout = Checkout::empty("no room for output");
    checkout.add_case("one", 1);
    let mut shell = Command::new("sh");
    shell.args([
        "-c",
        "trap '' XFSZ; ulimit -f 100; exec \"$0\" \"$@\"",
        env!("CARGO_BIN_EXE_judge"),
    ]);
    shell.args(["check", BOARDS, "RUN=head -c 200000 /dev/zero"]).current_dir(&checkout.0);
    let said = said(shell.env("CARGO_MANIFEST_DIR", checkout.0.join("tests"))).failed();
    assert!(said.err.contains("(os error 27)") && !said.out.contains("cases/one"), "{said:?}");
}
