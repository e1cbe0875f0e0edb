//! A problem that is only a folder, for the tests: the sum of some numbers.

use crate::harness::{Checkout, Said};

/// From 1 to 40 numbers below 100, with Windows line ends. It reads its seed as an `int`.
pub const GENERATOR: &str = r#"fn main() {
    let seed: i32 = std::env::args().nth(1).unwrap().parse().unwrap();
    (1..=1 + seed % 40).for_each(|at| print!("{}\r\n", seed / at / 40 % 100));
}"#;

/// A program that prints `answer`, given the `input` and its `numbers` and their `sum`.
pub fn program(answer: &str) -> String {
    format!(
        r#"#![allow(unused)] fn main() {{
        let input = std::io::read_to_string(std::io::stdin()).unwrap();
        let numbers: Vec<u64> = input.split_terminator('\n').map(|it| it.parse().unwrap()).collect();
        let sum: u64 = numbers.iter().sum();
        println!("{{}}", {answer});
    }}"#
    )
}

/// Ends a program as the system does at its limit of CPU time, so that no test has to wait for that.
#[cfg(unix)]
pub const TIME_OUT: &str =
    r#"{ extern "C" { fn raise(signal: i32); } unsafe { raise(24) }; 0_u64 }"#;

/// A program can tell its time from the system's limit, which the judge sets 2 s above that.
#[cfg(unix)]
pub const SECONDS_GIVEN: &str = r#"{
    extern "C" { fn getrlimit(resource: i32, limits: *mut [u64; 2]); }
    let mut limits = [0; 2];
    unsafe { getrlimit(0, &mut limits) };
    limits[0] - 2
}"#;

/// Adds a line to the checkout's `log`.
#[cfg(unix)]
pub fn logging(checkout: &Checkout, line: &str) -> String {
    let log = checkout.0.join("log");
    format!(
        r#"let mut log = std::fs::File::options().create(true).append(true).open({log:?}).unwrap();
        std::io::Write::write_all(&mut log, format!("{{}}\n", {line}).as_bytes()).unwrap();"#
    )
}

pub struct Sums(pub Checkout);

impl Sums {
    pub fn new(name: &str) -> Sums {
        let sums = Sums(Checkout::empty(name));
        sums.put("correct.rs", &program("sum")).put("generator.rs", GENERATOR).solve("sum");
        sums
    }

    pub fn put(&self, name: &str, text: &str) -> &Sums {
        self.0.write(&format!("tests/cases/sums/{name}"), text);
        self
    }

    pub fn solve(&self, answer: &str) -> &Sums {
        self.0.write("mine.rs", program(answer));
        self
    }

    pub fn remove(&self, name: &str) -> &Sums {
        std::fs::remove_file(self.0 .0.join("tests/cases/sums").join(name)).unwrap();
        self
    }

    pub fn run(&self, command: &str, settings: &[&str]) -> Said {
        let usual = [command, "PROBLEM=sums", "SEED=1", "COUNT=40"];
        self.0.judge(&[&usual[..if command == "stress" { 4 } else { 2 }], settings].concat())
    }

    pub fn check(&self) -> Said {
        self.run("check", &["SOLUTION=mine.rs"])
    }

    pub fn stress(&self) -> Said {
        self.run("stress", &["SOLUTION=mine.rs"])
    }
}

#[track_caller]
pub fn assert_has(report: &str, pieces: &[&str]) {
    pieces.iter().for_each(|piece| assert!(report.contains(piece), "no {piece:?} in\n{report}"));
}

/// Takes the answer with either sign.
pub const CHECKER: &str = r#"fn main() {
    let texts: Vec<String> = std::env::args().skip(1).map(|it| std::fs::read_to_string(it).unwrap()).collect();
    let Ok(given) = texts[1].trim().parse::<i64>() else { std::process::exit(2) };
    if given.abs().to_string() != texts[2].trim() {
        eprintln!("not the sum of {} numbers", texts[0].lines().count());
        std::process::exit(1);
    }
}"#;

#[track_caller]
pub fn assert_no_verdict(said: Said, pieces: &[&str]) {
    let Said { out, err, .. } = said.failed();
    assert!(["AC ", "WA ", "RE ", "TLE ", "  CE"].iter().all(|code| !out.contains(code)), "{out}");
    assert_has(&(out + &err), pieces);
}
