//! The maaaaaaaaze solver against the reference.

use crate::harness::{solve, MAZE_SOLVER};
use judge::problems::maaaaaaaaze::reference::{answer, Maze};
use judge::problems::maaaaaaaaze::{generate, MAZE};
use judge::problems::Shape;
use judge::random::Random;
use std::collections::BTreeSet;

#[test]
fn half_a_stress_run_agrees_in_any_order_and_meets_every_kind_of_answer() {
    let mut answers = BTreeSet::new();
    for index in 0..MAZE.small_count / 2 {
        let random = &mut Random::new(1, index);
        let maze = generate::any(index, random);
        let expected = answer(&maze.to_string());
        for maze in [maze, generate::shuffled(maze, random), generate::shuffled(maze, random)] {
            assert_eq!(solve(MAZE_SOLVER, maze.to_string()).as_ref(), Ok(&expected), "\n{maze}");
        }
        answers.insert(expected.parse::<i32>().unwrap());
    }
    assert!((12..=40).step_by(2).chain([-1]).all(|moves| answers.contains(&moves)), "{answers:?}");
}

#[test]
fn hard_mazes_and_their_neighbours_are_solved_in_a_small_stack() {
    let test = || {
        for (index, Shape { name, generate, .. }) in MAZE.shapes.iter().enumerate() {
            let random = &mut Random::new(2, index);
            let mut maze = Maze::read(&generate(random));
            for _ in 0..4 {
                let input = maze.to_string();
                assert_eq!(solve(MAZE_SOLVER, &input), Ok(answer(&input)), "{name}\n{input}");
                maze.0[random.below(5)][random.below(25)] ^= true;
            }
        }
    };
    std::thread::Builder::new().stack_size(256 << 10).spawn(test).unwrap().join().unwrap();
}
