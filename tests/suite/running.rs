//! How runs are timed and ended, and what they leave behind.
#![cfg(target_os = "linux")]

use crate::harness::{said, Checkout, BOARDS};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

fn check(checkout: &Checkout, run: &str, limit: &str) -> Command {
    checkout.add_case("one", 1);
    fs::create_dir_all(checkout.0.join("temporary")).unwrap();
    let mut command =
        checkout.command(&["check", BOARDS, &format!("RUN={run}"), &format!("TIME_LIMIT={limit}")]);
    command.env("TMPDIR", "temporary");
    command
}

fn leftovers(checkout: &Checkout) -> usize {
    fs::read_dir(checkout.0.join("temporary")).unwrap().count()
}

/// Whether the process whose number the solution wrote to `file` goes on.
fn is_running(checkout: &Checkout, file: &str) -> bool {
    let status = fs::read_to_string(format!("/proc/{}/status", checkout.read(file).trim()));
    status.is_ok_and(|status| !status.contains("State:\tZ"))
}

/// Gives up only so that a test that fails ends.
fn waits_for(is_so: impl Fn() -> bool) -> bool {
    let pauses =
        (0..6000).take_while(|_| !is_so()).map(|_| thread::sleep(Duration::from_millis(10)));
    pauses.count() < 6000
}

#[track_caller]
fn wait_until(is_so: impl Fn() -> bool) {
    assert!(waits_for(is_so));
}

fn signal(name: &str, process: &str) {
    said(Command::new("sh").args(["-c", &format!("kill -{name} {process}")])).passed();
}

#[test]
fn waiting_is_not_cpu_time_but_has_its_own_guard() {
    let checkout = Checkout::empty("waiting");
    said(&mut check(&checkout, "sleep 0.5; echo 1", "0.2")).passed();
    let runs = ["sleep 600", "kill -STOP $$", "sh -c 'while :; do :; done' | cat"];
    let judges = runs
        .map(|run| check(&checkout, run, "0.1"))
        .map(|mut it| it.stdout(Stdio::piped()).spawn().unwrap());
    for (run, judge) in runs.into_iter().zip(judges) {
        let report = String::from_utf8(judge.wait_with_output().unwrap().stdout).unwrap();
        assert!(report.contains("TLE  cases/one"), "{report}");
        assert_eq!(report.contains("not slow code"), !run.contains("while"), "{report}");
    }
    assert_eq!(leftovers(&checkout), 0);
}

#[test]
fn children_delay_no_verdict_and_the_group_is_ended() {
    let checkout = Checkout::empty("children");
    let run = "sleep 600 & echo $! > inside; setsid sh -c 'echo $$ > outside; exec sleep 600' & \
               until [ -s outside ]; do sleep 0.01; done; echo 1";
    said(&mut check(&checkout, run, "5")).passed();
    // It still holds the streams, so the verdict did not wait for them to close.
    assert!(is_running(&checkout, "outside"));
    signal("TERM", &checkout.read("outside"));
    wait_until(|| !is_running(&checkout, "inside"));
}

#[test]
fn a_signal_to_the_judge_ends_the_run_and_leaves_no_folder() {
    for name in ["TERM", "KILL"] {
        let checkout = Checkout::empty(name);
        let run = "sleep 600 & echo $! > draft; mv draft child; wait";
        let mut judge = check(&checkout, run, "600").stdout(Stdio::null()).spawn().unwrap();
        wait_until(|| checkout.0.join("child").exists());
        assert!(is_running(&checkout, "child") && leftovers(&checkout) == 1);
        signal(name, &judge.id().to_string());
        assert!(!judge.wait().unwrap().success());
        wait_until(|| !is_running(&checkout, "child") && leftovers(&checkout) == 0);
    }
}

/// The program writes far more than a pipe holds while the judge is stopped, as by Ctrl-Z.
#[test]
fn a_paused_judge_holds_up_no_program() {
    let checkout = Checkout::empty("paused");
    let run = ": > started; until [ -e paused ]; do sleep 0.01; done; \
               head -c 3000000 /dev/zero >&2; echo 1; : > written";
    let judge = check(&checkout, run, "600").stdout(Stdio::piped()).spawn().unwrap();
    wait_until(|| checkout.0.join("started").exists());
    signal("STOP", &judge.id().to_string());
    checkout.write("paused", "");
    let has_written = waits_for(|| checkout.0.join("written").exists());
    signal("CONT", &judge.id().to_string());
    assert!(judge.wait_with_output().unwrap().status.success() && has_written);
}

#[test]
fn endless_errors_fill_no_disk() {
    let checkout = Checkout::empty("errors file");
    // It ends only when it sees that the file was cut back.
    let run = "head -c 70000000 /dev/zero >&2; \
               while [ $(ls -lL /dev/fd/2 | awk '{print $5}') -gt 9000000 ]; do sleep 0.01; done; echo 1";
    said(&mut check(&checkout, run, "5")).passed();
}

#[test]
fn a_program_that_prints_between_naps_still_meets_the_guard() {
    let checkout = Checkout::empty("naps");
    checkout.compile(
        "naps",
        "fn main() { loop {
        println!(\"{:5000}\", 1);
        std::thread::sleep(std::time::Duration::from_millis(15));
    } }",
    );
    let report = said(&mut check(&checkout, "exec ./naps", "0.5")).failed().out;
    assert!(report.contains("TLE  cases/one") && report.contains("not slow code"), "{report}");
}

#[test]
fn deep_recursion_has_the_stack_that_judges_give() {
    let checkout = Checkout::empty("stack");
    checkout.add_case("one", 1);
    checkout.write(
        "deep.rs",
        "fn down(depth: u32) -> u8 {
        let frame = std::hint::black_box([1; 1000]);
        if depth == 0 { 1 } else { down(depth - 1) * std::hint::black_box(&frame)[0] }
    }
    fn main() { print!(\"{}\", down(30_000)) }",
    );
    fs::create_dir(checkout.0.join("temporary")).unwrap();
    said(checkout.command(&["check", BOARDS, "SOLUTION=deep.rs"]).env("TMPDIR", "temporary"))
        .passed();
}

#[test]
fn a_command_that_is_not_there_gets_no_verdict() {
    let said = said(&mut check(&Checkout::empty("absent"), "./absent", "1")).failed();
    assert!(said.err.starts_with("error: cannot start the solution") && !said.out.contains("RE"));
}

/// A limit on the size of files stands in for a full disk.
#[test]
fn a_build_without_room_gets_the_systems_reason_and_no_verdict() {
    let checkout = Checkout::empty("full");
    checkout.write("a.rs", "fn main() {}");
    let judge = checkout.command(&[]);
    let mut shell = Command::new("sh");
    shell.args(["-c", "trap '' XFSZ; ulimit -f 100; exec \"$0\" \"$@\""]).arg(judge.get_program());
    let said =
        said(shell.args(["check", BOARDS, "SOLUTION=a.rs"]).current_dir(&checkout.0)).failed();
    assert!(
        said.err.contains("error: cannot write in") && said.err.contains("(os error 27)"),
        "{said:?}"
    );
    assert!(!said.out.contains("CE"), "{said:?}");
}

#[test]
fn each_run_has_an_empty_folder_and_its_own_costs_though_a_supervisor_serves_many() {
    let checkout = Checkout::empty("many runs");
    (1..=7).for_each(|speed| checkout.add_case(&speed.to_string(), speed));
    checkout.write(
        "a.rs",
        r#"fn main() {
        print!("{}", 1 + std::fs::read_dir(".").unwrap().count());
        match std::io::read_to_string(std::io::stdin()).unwrap().lines().nth(1).unwrap() {
            "1" => std::fs::write("left", "").unwrap(),
            "2" => drop(std::hint::black_box(vec![1_u8; 300 << 20])),
            "6" => eprint!("{}", "-".repeat(3 << 20)),
            "3" | "4" | "7" => print!(" {}", std::os::unix::process::parent_id()),
            _ => {}
        }
    }"#,
    );
    let report = checkout
        .judge(&["check", BOARDS, "SOLUTION=a.rs", "JUDGE=codeforces", "TIME_LIMIT=100"])
        .out;
    assert!(
        ["AC   cases/1", "MLE  cases/2", "AC   cases/5"].iter().all(|it| report.contains(it)),
        "{report}"
    );
    let parents: Vec<&str> = report.lines().filter(|line| line.contains("actual:   1 ")).collect();
    assert!(parents.len() == 3 && parents.iter().all(|it| *it == parents[0]), "{report}");
}

#[test]
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
fn a_program_over_its_memory_is_stopped_even_if_its_main_thread_has_ended() {
    let checkout = Checkout::empty("memory");
    checkout.compile(
        "greedy",
        r#"use std::{thread, time::Duration};
    extern "C" { fn syscall(number: i64, code: i64) -> i64; }
    fn main() {
        thread::spawn(|| {
            while !std::fs::read_to_string("/proc/self/status").unwrap().contains("State:\tZ") {}
            let _held = std::hint::black_box(vec![1_u8; 300 << 20]);
            thread::sleep(Duration::from_secs(60));
            std::fs::write("not stopped", "").unwrap();
        });
        // `pthread_exit` would unwind Rust's frames, so this is the call that it ends with.
        unsafe { syscall(if cfg!(target_arch = "x86_64") { 60 } else { 93 }, 0) };
    }"#,
    );
    let report = said(check(&checkout, "exec ./greedy", "600").arg("JUDGE=codeforces")).out;
    assert!(report.contains("MLE  cases/one"), "{report}");
    assert!(!checkout.0.join("not stopped").exists());
}

#[test]
#[cfg(unix)]
fn an_re_with_the_right_output_says_so_in_place_of_showing_it_twice() {
    let checkout = Checkout::empty("right but for the status");
    checkout.add_case("one", 1);
    let report = |run| checkout.judge(&["check", BOARDS, run]).failed().out;
    let right = report("RUN=echo 1; exit 2");
    assert!(
        right.contains("its output was right, and whole") && !right.contains("expected:"),
        "{right}"
    );
    assert!(report("RUN=echo 7; exit 2").contains("actual:   7"));
}
