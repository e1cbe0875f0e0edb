//! Finds the line of a memory error, by running a C or C++ solution under sanitizers.

use crate::build::{cache, Origin, Program, Recipe};
use crate::judges::Limits;
use crate::languages::Standard;
use crate::process::Request;
use crate::{Fault, Result};

/// Without optimising, which might remove the very access that is wrong.
const FLAGS: &str =
    "-O0 -g -fsanitize=address,undefined -fsanitize-recover=address -D_GLIBCXX_ASSERTIONS";
/// Leaks harm nobody on a judge. The first fault need not be the one that crashes, so the program
/// goes on. An abort, as after an uncaught exception, gets a trace too.
const ENVIRONMENT: &[(&str, &str)] = &[
    ("ASAN_OPTIONS", "detect_leaks=0:halt_on_error=0:handle_abort=1:handle_sigill=1:color=never"),
    ("UBSAN_OPTIONS", "print_stacktrace=1:color=never"),
];
const LIMITS: Limits = Limits::new(5, 4096);

pub struct Finding {
    /// Where it happened, as `file:line`.
    pub place: String,
    pub what: String,
}

/// The second build of a solution.
pub struct Sanitizer {
    program: Program,
    /// The solution, as its messages name it.
    file: String,
}

impl Sanitizer {
    /// `None` if the language or the compiler has no sanitizers.
    pub fn build(recipe: &Recipe, standard: Standard) -> Option<Sanitizer> {
        let Origin::File(file) = &recipe.origin else { return None };
        if !recipe.language.is_c_family {
            return None;
        }
        let built = cache::find_or_compile(recipe, &standard.with(FLAGS)).ok()?;
        let mut program = Program::new(built, standard, FLAGS);
        program.runner.launch.environment.added.extend(ENVIRONMENT);
        Some(Sanitizer { program, file: file.clone() })
    }

    /// What the sanitizers find in a run on this input.
    pub fn findings(&self, input: &str) -> Result<Vec<Finding>, Fault> {
        let run = self.program.run(input, Request::new(LIMITS, LIMITS.time), "the solution")?;
        Ok(read_findings(&run.errors, &self.file))
    }
}

/// A finding is a headline, then a trace. Its place is the first that lies in `file`.
fn read_findings(errors: &str, file: &str) -> Vec<Finding> {
    let mut findings = Vec::new();
    let mut unplaced = None;
    let mut cause = None;
    for line in errors.lines() {
        if let Some((_, what)) = line.split_once(": runtime error: ") {
            unplaced = Some(what);
        } else if let Some((_, what)) = line.split_once("ERROR: AddressSanitizer: ") {
            unplaced = Some(match kind_of(what) {
                // An abort's cause was printed before it.
                "ABRT" => cause.unwrap_or("ABRT"),
                kind if kind.starts_with("attempting") => "a bad free",
                kind => kind,
            });
        } else if let Some(at) = line.find("Assertion ").or(line.find("terminate called ")) {
            cause = Some(&line[at..]);
        }
        let after_file = line.split_once(&format!("{file}:")).map_or("", |(_, rest)| rest);
        let number: String = after_file.chars().take_while(char::is_ascii_digit).collect();
        if number.is_empty() {
            continue;
        }
        if let Some(what) = unplaced.take() {
            findings.push(Finding { place: format!("{file}:{number}"), what: what.into() });
        }
    }
    findings
}

/// A headline of the address sanitizer, without the addresses and details that follow its kind.
fn kind_of(headline: &str) -> &str {
    let ends = [" on ", ": "].into_iter().filter_map(|mark| headline.find(mark));
    &headline[..ends.min().unwrap_or(headline.len())]
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_finding_gets_the_first_line_of_the_users_file() {
        let errors = "\
debug output about a.cpp:1
a.cpp:12:9: runtime error: index -13 out of bounds for type 'int [10]'
    #0 0x55 in main a.cpp:12
==7==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x60 at pc 0x55
    #0 0x55 in std::fill /usr/include/c++/12/bits/stl_algobase.h:922
    #1 0x55 in play() a.cpp:30
    #2 0x55 in main a.cpp:41
terminate called after throwing an instance of 'std::out_of_range'
==8==ERROR: AddressSanitizer: ABRT on unknown address 0x08
    #9 0x55 in main a.cpp:5:3
==9==ERROR: AddressSanitizer: allocator is out of memory trying to allocate 0x174876e800 bytes
    #1 0x55 in main a.cpp:7";
        let expected = [
            "a.cpp:12: index -13 out of bounds for type 'int [10]'",
            "a.cpp:30: heap-buffer-overflow",
            "a.cpp:5: terminate called after throwing an instance of 'std::out_of_range'",
            "a.cpp:7: allocator is out of memory trying to allocate 0x174876e800 bytes",
        ];
        let findings = super::read_findings(errors, "a.cpp").into_iter();
        assert_eq!(
            findings.map(|it| format!("{}: {}", it.place, it.what)).collect::<Vec<_>>(),
            expected
        );
    }
}
