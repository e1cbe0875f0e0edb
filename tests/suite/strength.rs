//! The stress inputs catch every known mistake, and shrinking makes the failure small.

use crate::{wrong_boards, wrong_mazes};
use judge::problems::expansion_game::{reference::Board, ExpansionGame};
use judge::problems::maaaaaaaaze::Maaaaaaaaze;
use judge::problems::Problem;
use judge::random::Random;
use judge::shrink::shrink;
use std::time::{Duration, Instant};

/// Searches the first fifth of a default run, and shrinks what it finds.
fn counterexample(
    problem: &dyn Problem,
    seed: u64,
    solution: impl Fn(&str) -> Option<String>,
) -> Option<String> {
    let fails = |input: &str| solution(input) != Some(problem.answer(input));
    let mut inputs = (0..problem.stress_count() / 5)
        .map(|index| problem.small_input(index, &mut Random::new(seed, index)));
    let never = Instant::now() + Duration::from_secs(3600);
    let small =
        shrink(problem, inputs.find(|input| fails(input))?, never, |input| Ok(fails(input)))
            .unwrap();
    assert!(fails(&small) && problem.verify(&small).is_ok(), "{small}");
    Some(small)
}

#[test]
fn each_wrong_board_solution_is_caught_on_a_few_dozen_cells() {
    for seed in 0..100 {
        for &(name, solution) in wrong_boards::WRONG {
            let found = counterexample(&ExpansionGame, seed, |input| {
                wrong_boards::answer(solution, input, 100_000)
            });
            let small = found.unwrap_or_else(|| panic!("seed {seed} misses {name}"));
            assert!(Board::read(&small).cells.len() <= 36, "{name}:\n{small}");
        }
    }
}

#[test]
fn each_wrong_maze_solution_is_caught_on_little_more_than_its_way() {
    for name in wrong_mazes::WRONG {
        let found = counterexample(&Maaaaaaaaze, 1, |input| Some(wrong_mazes::answer(name, input)));
        let small = found.unwrap_or_else(|| panic!("stress misses {name}"));
        // The longest way that we know has 47 cells.
        assert!(small.matches('1').count() <= 47, "{name}:\n{small}");
    }
}

/// Otherwise a slip in the code that they share could be what is caught.
#[test]
fn without_their_mistakes_those_solutions_pass() {
    let right = |input: &str| wrong_boards::answer(wrong_boards::RIGHT, input, 100_000);
    assert_eq!(counterexample(&ExpansionGame, 1, right), None);
    assert_eq!(
        counterexample(&Maaaaaaaaze, 1, |input| Some(wrong_mazes::answer("none", input))),
        None
    );
}

#[test]
fn full_size_boards_cost_the_slow_solutions_a_hundred_times_the_steps() {
    const ENOUGH: usize = 4_000_000;
    let (_, generate) =
        ExpansionGame.shapes().iter().find(|shape| shape.0 == "boxed-snake").unwrap();
    let input = generate(&mut Random::new(1, 0));
    assert_eq!(
        wrong_boards::answer(wrong_boards::RIGHT, &input, ENOUGH),
        Some(ExpansionGame.answer(&input))
    );
    for &(name, solution) in wrong_boards::SLOW {
        assert_eq!(wrong_boards::answer(solution, &input, 100 * ENOUGH), None, "{name}");
    }
}

#[test]
fn a_full_size_failure_shrinks_too() {
    let input = ExpansionGame.shapes()[3].1(&mut Random::new(1, 0));
    let never = Instant::now() + Duration::from_secs(3600);
    let small =
        shrink(&ExpansionGame, input, never, |input| Ok(Board::read(input).width >= 100)).unwrap();
    assert_eq!(Board::read(&small).cells.len(), 100);
}

#[test]
fn the_verifier_takes_only_what_the_statement_promises() {
    for index in 0..ExpansionGame.stress_count() {
        assert_eq!(
            ExpansionGame.verify(&ExpansionGame.small_input(index, &mut Random::new(5, index))),
            Ok(())
        );
    }
    let too_wide = format!("1 1001 1\n1\n{}\n", "1".repeat(1001));
    for input in [
        "1 1 2\n1 1\n1\n",
        "1 1 1\n0\n1\n",
        "1 1 1\n1\n2\n",
        "1 1 1\n1\n1",
        "1 1 1 1\n1\n",
        &too_wide,
    ] {
        assert!(ExpansionGame.verify(input).is_err(), "{input}");
    }
    assert_eq!(Maaaaaaaaze.verify(&"1 0 1 0 1\n".repeat(25)), Ok(()));
    for input in ["1 0 1 0 1\n".repeat(24), "1 0 1 0 2\n".repeat(25), "10101\n".repeat(25)] {
        assert!(Maaaaaaaaze.verify(&input).is_err(), "{input}");
    }
}
