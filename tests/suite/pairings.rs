//! Every kind of reference from testcase.ac, with every kind of one's own.
#![cfg(unix)]

use crate::harness::Said;
use crate::numbered::{Numbered, RIGHT};
use crate::sums::{program, TIME_OUT};

/// It has the mistake of the wrong reference.
const WRONG: &str = "RUN=awk '{ sum += $1 } END { print sum + 1 }'";

const KINDS: [&str; 5] = ["right", "wrong", "crashing", "unbuildable", "slow"];

/// For testcase.ac's reference down and one's own across: the end of a stress run of the right
/// solution, and of the wrong one.
///
/// The first row is the law. Where testcase.ac's reference is right, no reference of one's own lets
/// a wrong solution pass, or makes a right one fail.
const ENDS: [[&str; 5]; 5] = [
    ["AC  WA ", "AC  BAD", "AC  WA ", "AC  WA ", "AC  WA "],
    ["BAD AC ", "WA  AC ", "WA  AC ", "WA  AC ", "WA  AC "],
    ["AC  WA ", "WA  AC ", "BAD BAD", "BAD BAD", "BAD BAD"],
    ["AC  WA ", "WA  AC ", "BAD BAD", "BAD BAD", "BAD BAD"],
    ["AC  WA ", "WA  AC ", "BAD BAD", "BAD BAD", "BAD BAD"],
];

fn reference(kind: &str) -> String {
    program(match kind {
        "right" => "sum",
        "wrong" => "sum + 1",
        "crashing" => "numbers[1000]",
        "unbuildable" => "nonsense",
        _ => TIME_OUT,
    })
}

fn end_of(said: Said) -> &'static str {
    let has_line = |code: &&str| said.out.contains(&format!("\n  {code} "));
    let end = ["WA", "BAD", "AC"].into_iter().find(has_line).expect(&said.out);
    assert_eq!(said.code == Some(0), end == "AC", "{said:?}");
    end
}

#[test]
fn where_testcase_acs_reference_is_right_ones_own_passes_no_wrong_solution_and_fails_no_right_one()
{
    let problem = Numbered::new("pairings");
    problem.theirs("generator.rs", "fn main() { print!(\"1\") }");
    let own_folders = ["tests/cases/7", "tests/samples/7", "7"];
    for (theirs, row) in KINDS.into_iter().zip(ENDS) {
        problem.theirs("correct.rs", &reference(theirs));
        let folders = if theirs == "right" { &own_folders[..] } else { &own_folders[..1] };
        for folder in folders {
            let file = format!("{folder}/correct.rs");
            for (own, expected) in KINDS.into_iter().zip(row) {
                problem.ours.write(&file, reference(own));
                let [right, wrong] =
                    [RIGHT, WRONG].map(|run| end_of(problem.stress(&[run, "COUNT=1"])));
                assert_eq!(format!("{right:3} {wrong:3}"), expected, "{theirs}, {own} in {folder}");
            }
            std::fs::remove_file(problem.ours.0.join(file)).unwrap();
        }
    }
}
