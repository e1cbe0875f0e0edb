//! The stress inputs catch every known mistake, and shrinking makes the failure small.

use judge::problems::expansion_game::catalogue::{self, Solution, USUAL};
use judge::problems::expansion_game::{
    reference::{spaced, Board},
    GAME,
};
use judge::problems::maaaaaaaaze::{self, MAZE};
use judge::problems::shrink::shrink;
use judge::problems::BuiltIn;
use judge::process::budget::Budget;
use judge::random::Random;
use std::collections::VecDeque;
use std::time::Duration;

fn plenty() -> Budget {
    Budget::new(Duration::from_secs(3600))
}

/// The first fifth of a default run.
fn inputs(problem: &BuiltIn, seed: u64) -> impl Iterator<Item = String> + '_ {
    (0..problem.small_count / 5)
        .map(move |index| (problem.small_input)(index, &mut Random::new(seed, index)))
}

/// Shrinks the first of `inputs` that fails. Gives that and the number of tries.
fn counterexample(
    problem: &BuiltIn,
    mut inputs: impl Iterator<Item = String>,
    solution: impl Fn(&str) -> Option<String>,
) -> Option<(String, usize)> {
    let fails = |input: &str| solution(input) != Some((problem.answer)(input));
    let mut tries = 0;
    let small = shrink(problem, inputs.find(|input| fails(input))?, &plenty(), |input| {
        tries += 1;
        assert!(tries < 20_000, "shrinking does not end:\n{input}");
        Ok(fails(input))
    });
    assert!(small.as_ref().is_ok_and(|it| fails(it) && problem.verify(it).is_ok()), "{small:?}");
    Some((small.unwrap(), tries))
}

fn board_solution(solution: Solution) -> impl Fn(&str) -> Option<String> {
    move |input| catalogue::answer(solution, USUAL, input, &mut 100_000)
}

#[test]
fn each_wrong_board_solution_is_caught_and_shrunk_from_large_to_a_few_dozen_cells() {
    for seed in 0..20 {
        for &(name, solution) in catalogue::WRONG {
            let large = inputs(&GAME, seed).filter(|it| Board::read(it).cells.len() >= 100);
            let found = counterexample(&GAME, large, board_solution(solution));
            let (small, _) = found.unwrap_or_else(|| panic!("seed {seed} misses {name}"));
            assert!(Board::read(&small).cells.len() <= 36, "{name}:\n{small}");
        }
    }
}

/// This fault needs a long way, which no single cut leaves whole.
#[test]
fn a_generous_cap_shrinks_to_under_a_hundred_bytes_in_few_tries() {
    let capped = |input: &str| {
        let mut board = Board::read(input);
        let cap = 2 * (board.height() + board.width);
        board.speeds.iter_mut().for_each(|speed| *speed = cap.min(*speed));
        Some((GAME.answer)(&board.to_string()))
    };
    for seed in 0..60 {
        let all = (0..).map(|index| (GAME.small_input)(index, &mut Random::new(seed, index)));
        let (small, tries) = counterexample(&GAME, all, capped).unwrap();
        assert!(small.len() < 100 && tries < 1500, "seed {seed}, {tries} tries:\n{small}");
    }
}

#[test]
fn each_wrong_maze_solution_is_caught_and_shrunk_until_every_open_cell_is_needed() {
    for name in maaaaaaaaze::catalogue::WRONG {
        let solution = |input: &str| Some(maaaaaaaaze::catalogue::answer(name, 0, input));
        let found = counterexample(&MAZE, inputs(&MAZE, 1), solution);
        let (small, _) = found.unwrap_or_else(|| panic!("stress misses {name}"));
        for (at, _) in small.match_indices('1') {
            let blocked = [&small[..at], "0", &small[at + 1..]].concat();
            assert_eq!(solution(&blocked), Some((MAZE.answer)(&blocked)), "{name}:\n{small}");
        }
    }
}

/// Otherwise a slip in the code that they share could be what is caught.
#[test]
fn without_their_mistakes_those_solutions_pass() {
    for solution in catalogue::SLOW.iter().skip(1).map(|slow| slow.1).chain([catalogue::RIGHT]) {
        let right = |input: &str| catalogue::answer(solution, USUAL, input, &mut { usize::MAX });
        assert_eq!(counterexample(&GAME, inputs(&GAME, 1), right), None);
    }
    let right = |input: &str| Some(maaaaaaaaze::catalogue::answer("none", 0, input));
    assert_eq!(counterexample(&MAZE, inputs(&MAZE, 1), right), None);
}

#[test]
fn a_full_size_board_costs_each_slow_solution_thirty_times_the_steps() {
    const ENOUGH: usize = 4_000_000;
    let shape = GAME.shapes.iter().find(|shape| shape.name == "stuck-room").unwrap();
    let input = (shape.generate)(&mut Random::new(1, 0));
    let answer = |solution, mut steps| catalogue::answer(solution, USUAL, &input, &mut steps);
    assert_eq!(answer(catalogue::RIGHT, ENOUGH), Some((GAME.answer)(&input)));
    for &(name, solution) in catalogue::SLOW {
        assert_eq!(answer(solution, 30 * ENOUGH), None, "{name}");
    }
}

/// The cells visited by a right solution in which each castle searches on its own, and lowers the
/// distances that earlier ones left. It gives up after `most`.
fn visits_per_castle(input: &str, order: fn(usize, usize) -> usize, most: usize) -> usize {
    let (mut board, mut visits) = (Board::read(input), 0);
    // Walls around it spare each visit a division.
    let (width, wall) = (board.width + 1, vec![b'#'; board.width]);
    let rows = [&wall[..]].into_iter().chain(board.cells.chunks(board.width)).chain([&wall[..]]);
    (board.cells, board.width) = (rows.flat_map(|row| [row, b"#"].concat()).collect(), width);
    let mut castles: Vec<_> = (0..board.speeds.len()).map(|seat| board.castles(seat)).collect();
    let mut far = vec![u32::MAX; board.cells.len()];
    while castles.iter().any(|own| !own.is_empty()) {
        for (seat, own) in castles.iter_mut().enumerate() {
            own.sort_by_key(|cell| order(cell / width - 1, cell % width));
            for castle in std::mem::take(own) {
                let mut queue = VecDeque::from([(castle, 0_u32)]);
                while let Some((cell, steps)) = queue.pop_front().filter(|_| visits < most) {
                    visits += 1;
                    if steps as usize == board.speeds[seat] {
                        continue;
                    }
                    for next in [cell - 1, cell + 1, cell - width, cell + width] {
                        if board.cells[next] == b'.' && steps + 1 < far[next] {
                            own.extend((far[next] == u32::MAX).then_some(next));
                            far[next] = steps + 1;
                            queue.push_back((next, steps + 1));
                        }
                    }
                }
            }
            own.iter().for_each(|&cell| board.cells[cell] = b'1' + seat as u8);
        }
    }
    assert!(visits == most || spaced(&board.scores()) == (GAME.answer)(input));
    visits
}

#[test]
fn a_search_per_castle_visits_each_cell_a_hundred_times_on_some_board_in_any_order() {
    const MOST: usize = 100_000_000;
    let orders: [fn(usize, usize) -> usize; 4] = [
        |row, column| row * 1000 + column,
        |row, column| !(row * 1000 + column),
        |row, column| column * 1000 + (1000 - row),
        |row, column| row.abs_diff(500) + column.abs_diff(500),
    ];
    let fast = GAME.shapes.iter().rev().filter(|shape| shape.name.ends_with("-huge"));
    let boards: Vec<String> = fast.map(|shape| (shape.generate)(&mut Random::new(1, 0))).collect();
    for (number, order) in orders.into_iter().enumerate() {
        assert!(inputs(&GAME, 1).all(|it| visits_per_castle(&it, order, MOST) < MOST));
        assert!(boards.iter().any(|it| visits_per_castle(it, order, MOST) == MOST), "{number}");
    }
}

#[test]
fn a_full_size_failure_shrinks_too() {
    let input = (GAME.shapes[3].generate)(&mut Random::new(1, 0));
    let small =
        shrink(&GAME, input, &plenty(), |input| Ok(Board::read(input).width >= 100)).unwrap();
    assert_eq!(Board::read(&small).cells.len(), 100);
}

#[test]
fn the_verifier_takes_only_what_the_statement_promises() {
    for index in 0..GAME.small_count {
        assert_eq!(GAME.verify(&(GAME.small_input)(index, &mut Random::new(5, index))), Ok(()));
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
        assert!(GAME.verify(input).is_err(), "{input}");
    }
    assert_eq!(MAZE.verify(&"1 0 1 0 1\n".repeat(25)), Ok(()));
    for input in ["1 0 1 0 1\n".repeat(24), "1 0 1 0 2\n".repeat(25), "10101\n".repeat(25)] {
        assert!(MAZE.verify(&input).is_err(), "{input}");
    }
}
