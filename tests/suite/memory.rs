//! Memory as BOJ counts it: the peak of the address space.
#![cfg(target_os = "linux")]

use crate::harness::{Checkout, Said, BOARDS};
use crate::sums::assert_has;

/// Checks a Rust program with this code in its `main`, on one case.
fn check(checkout: &Checkout, code: &str, settings: &[&str]) -> Said {
    checkout.add_case("one", 1);
    let imports = "#![allow(unused)] use std::{hint::black_box, thread};";
    checkout.write("a.rs", format!("{imports} fn main() {{ {code}; print!(\"1\") }}"));
    checkout.judge(&[&["check", BOARDS, "SOLUTION=a.rs"], settings].concat())
}

/// The MiB on the line of the one case.
fn mebibytes(said: &Said) -> f64 {
    let line = said.out.lines().find(|line| line.contains("cases/one")).expect(&said.out);
    line.split_whitespace().nth(4).unwrap().parse().unwrap()
}

const EMPTY_RUST: f64 = 13_156.0 / 1024.0;
const RESERVES: &str = "drop(black_box(vec![0_u8; 100 << 20]))";

#[test]
fn boj_counts_static_data_that_is_never_touched() {
    let checkout = Checkout::empty("static data");
    let code = "static mut TABLE: [u8; 20 << 20] = [0; 20 << 20]; black_box(&raw mut TABLE)";
    let report = check(&checkout, code, &["MEMORY_LIMIT=32"]).failed().out;
    assert_has(&report, &["2 s, 32 MiB (MEMORY_LIMIT);", "MLE  cases/one"]);
    check(&checkout, code, &["MEMORY_LIMIT=34"]).passed();
    let heading = "rules: BOJ, 2 s, 528 MiB (512 MiB + 16 MiB for Rust);";
    assert_has(&check(&checkout, code, &[]).passed(), &[heading]);
    check(&checkout, code, &["JUDGE=codeforces", "MEMORY_LIMIT=19"]).passed();
}

#[test]
fn what_a_program_reserves_is_added_to_bojs_empty_one_however_it_ends() {
    let checkout = Checkout::empty("reserved");
    let in_a_thread = |code: &str| format!("thread::spawn(|| {{ {code} }}).join()");
    for (code, added) in [
        (String::new(), 0.0),
        (RESERVES.into(), 100.0),
        (format!("{RESERVES}; std::process::abort()"), 100.0),
        (format!("{RESERVES}; loop {{}}"), 100.0),
        (in_a_thread(&format!("{RESERVES}; std::process::exit(0)")), 102.0),
        ("thread::Builder::new().stack_size(64 << 20).spawn(|| ()).unwrap().join()".into(), 64.0),
        ("thread::Builder::new().stack_size(640 << 20).spawn(|| ()).unwrap().join()".into(), 640.0),
    ] {
        let said = check(&checkout, &code, &["TIME_LIMIT=0.3"]);
        assert!((mebibytes(&said) - EMPTY_RUST - added).abs() < 0.5, "{code}: {said:?}");
    }
}

/// Declares `start()`, which starts a thread as C does, with the default stack, and `join(id)`.
const C_THREADS: &str = r#"extern "C" {
        fn pthread_create(id: *mut usize, attributes: usize, run: extern "C" fn(), argument: usize) -> i32;
        fn pthread_join(id: usize, result: usize) -> i32;
        fn setrlimit(resource: i32, limits: &[u64; 2]) -> i32;
    }
    extern "C" fn idle() {}
    fn start() -> usize { let mut id = 0; assert_eq!(unsafe { pthread_create(&mut id, 0, idle, 0) }, 0); id }
    fn join(id: usize) { unsafe { pthread_join(id, 0) }; }"#;

#[test]
fn beside_a_thread_with_the_default_stack_only_what_is_touched_counts() {
    let checkout = Checkout::empty("default stacks");
    let stack_limit = |bytes: &str| format!("unsafe {{ setrlimit(3, &[{bytes}, u64::MAX]) }}");
    let starts_anew = format!(
        r#"{}; if std::env::args().len() == 1 {{
            let mut again = std::process::Command::new("/proc/self/exe");
            std::os::unix::process::CommandExt::exec(again.arg("again"));
        }}"#,
        stack_limit("512 << 20")
    );
    for (before, threads, added) in [
        (RESERVES.into(), 1, 0.0),
        (RESERVES.into(), 3, 0.0),
        (stack_limit("1 << 20"), 1, 0.0),
        (stack_limit("1 << 30"), 1, 0.0),
        (stack_limit("u64::MAX"), 1, 0.0),
        (starts_anew, 1, 0.0),
        ("drop(black_box(vec![1_u8; 20 << 20]))".into(), 2, 20.0),
        (
            "thread::Builder::new().stack_size(99 << 20).spawn(|| ()).unwrap().join()".into(),
            1,
            99.0,
        ),
    ] {
        let code = format!("{C_THREADS} {before}; for _ in 0..{threads} {{ join(start()) }}");
        let said = check(&checkout, &code, &["MEMORY_LIMIT=128"]);
        assert!((mebibytes(&said) - EMPTY_RUST - added).abs() < 1.0, "{before}: {said:?}");
    }
}

#[test]
fn a_thread_that_the_program_does_not_wait_for_gets_one_verdict_every_time() {
    let checkout = Checkout::empty("detached");
    (1..150).for_each(|number| checkout.add_case(&number.to_string(), 1));
    let default = format!("{C_THREADS} start()");
    assert_has(&check(&checkout, &default, &[]).passed(), &["\n150 passed, 0 failed"]);
    let chosen = "thread::Builder::new().stack_size(600 << 20).spawn(|| ())";
    let report = check(&checkout, chosen, &[]).failed().out;
    assert_eq!(report.matches("  MLE ").count(), 150, "{report}");
}

#[test]
fn a_chosen_stack_counts_whole_even_if_it_is_as_large_as_our_largest() {
    let checkout = Checkout::empty("one GiB");
    let code = "thread::Builder::new().stack_size(1 << 30).spawn(|| ()).unwrap().join()";
    let said = check(&checkout, code, &["MEMORY_LIMIT=1024"]).failed();
    assert!((mebibytes(&said) - EMPTY_RUST - 1024.0).abs() < 0.5, "{said:?}");
}

#[test]
fn a_file_of_this_machine_does_not_count() {
    let checkout = Checkout::empty("not its own");
    let archive = checkout.0.join("locale-archive");
    std::fs::File::create(&archive).unwrap().set_len(200 << 20).unwrap();
    let maps = format!(
        r#"extern "C" {{ fn mmap(at: usize, bytes: usize, rights: i32, flags: i32, file: i32, from: isize) -> isize; }}
        let file = std::os::fd::IntoRawFd::into_raw_fd(std::fs::File::open({archive:?}).unwrap());
        assert_ne!(unsafe {{ mmap(0, 200 << 20, 1, 2, file, 0) }}, -1)"#
    );
    check(&checkout, &maps, &["MEMORY_LIMIT=32"]).passed();
}

#[test]
fn a_traced_program_gets_its_signals_and_may_be_stopped() {
    let checkout = Checkout::empty("signals");
    let raise =
        |signal: u8| format!(r#"extern "C" {{ fn raise(it: i32); }} unsafe {{ raise({signal}) }}"#);
    assert_has(&check(&checkout, &raise(5), &[]).failed().out, &["RE ", "SIGTRAP"]);
    let stopped = check(&checkout, &raise(19), &["TIME_LIMIT=0.1"]).failed().out;
    assert_has(&stopped, &["TLE ", "not slow code"]);
}

#[test]
#[cfg(target_arch = "x86_64")]
fn where_tracing_is_forbidden_there_is_still_a_verdict_and_a_note() {
    use crate::harness::said;

    let checkout = Checkout::empty("forbidden");
    // A seccomp filter, as in some containers: ptrace fails, or else ends the process.
    checkout.compile(
        "confine",
        r#"use std::os::unix::process::CommandExt;
        #[repr(C)] struct Step(u16, u8, u8, u32);
        #[repr(C)] struct Filter(u16, *const Step);
        extern "C" { fn prctl(option: i32, ...) -> i32; }
        fn main() {
            let words: Vec<String> = std::env::args().collect();
            let steps = [Step(0x20, 0, 0, 0), Step(0x15, 0, 1, 101), Step(6, 0, 0, words[1].parse().unwrap()), Step(6, 0, 0, 0x7FFF_0000)];
            unsafe { assert_eq!(prctl(38, 1_u64, 0_u64, 0_u64, 0_u64) | prctl(22, 2_u64, &Filter(4, steps.as_ptr())), 0) };
            panic!("{}", std::process::Command::new(&words[2]).args(&words[3..]).exec());
        }"#,
    );
    check(&checkout, RESERVES, &["MEMORY_LIMIT=32"]).failed();
    for refusal in [0x5_0001_u32, 0x8000_0000] {
        let mut confined = std::process::Command::new(checkout.0.join("confine"));
        confined.arg(refusal.to_string()).arg(checkout.command(&[]).get_program());
        confined
            .args(["check", BOARDS, "SOLUTION=a.rs", "MEMORY_LIMIT=32"])
            .current_dir(&checkout.0);
        let report = said(confined.env("CARGO_MANIFEST_DIR", checkout.0.join("tests"))).passed();
        assert_has(&report, &["note: it cannot be traced here"]);
    }
}

#[test]
fn an_mle_says_whether_the_memory_was_touched() {
    let checkout = Checkout::empty("why");
    let why = |code: &str| check(&checkout, code, &["MEMORY_LIMIT=64"]).failed().out;
    assert_has(&why(RESERVES), &[" MiB of that was reserved but never touched"]);
    let recurses = "fn down(n: u64) -> u64 { black_box(down(black_box(n))) + 1 } down(0)";
    for code in [&RESERVES.replace("0_u8", "1_u8"), recurses] {
        assert_has(
            &why(code),
            &["MLE ", "the usual causes are large arrays", "recursion that never ends"],
        );
    }
}
