//! The expansion-game solver against the reference, on both kinds of tile.

use crate::harness::{solve, FASTEST, PORTABLE};
use judge::problems::expansion_game::reference::{answer, Board};
use judge::problems::expansion_game::{generate, terrain, GAME};
use judge::problems::Shape;
use judge::random::Random;

fn check(board: &Board) -> String {
    let input = board.to_string();
    let expected = answer(&input);
    for solver in [FASTEST, PORTABLE] {
        assert_eq!(solve(solver, &input).as_ref(), Ok(&expected), "\n{input}");
    }
    expected
}

#[test]
fn every_tiny_board() {
    for (height, width) in (1..=3).flat_map(|height| (1..=3).map(move |width| (height, width))) {
        let area = height * width;
        for code in 0..1_usize << (2 * area) {
            let cells: Vec<u8> = (0..area).map(|cell| b".#12"[code >> (2 * cell) & 3]).collect();
            // The 262,144 boards of 3×3 take the nine pairs of speeds in turn.
            for pair in (0..9).filter(|&pair| area < 9 || pair == code % 9) {
                check(&Board {
                    width,
                    speeds: vec![1 + pair / 3, 1 + pair % 3],
                    cells: cells.clone(),
                });
            }
        }
    }
}

#[test]
fn boards_with_sides_near_those_of_tiles_and_their_transposes() {
    for index in 0..6000 {
        let random = &mut Random::new(1, index);
        let [height, width] =
            [(); 2].map(|()| random.pick(&[3, 8, 16, 32, 48, 64]) + random.below(5) - 2);
        let board = generate::any((height, width), random);
        assert_eq!(solve(FASTEST, board.transposed().to_string()), Ok(check(&board)), "\n{board}");
    }
}

/// Few castles, so that frontiers are often one cell, and rivals meet inside corridors.
#[test]
fn rivals_in_corridors() {
    for index in 0..3000 {
        let random = &mut Random::new(2, index);
        let size = (random.within(1..=120), random.within(30..=120));
        let mut board = match index % 7 {
            0 => terrain::serpentine(size),
            1 => terrain::spiral(size),
            2 => terrain::diagonals(size),
            3 => terrain::rings(size, random.percent(50), random),
            4 => terrain::maze(size, random.within(5..=17), random),
            _ => terrain::burrow(size, random),
        };
        for _ in 0..random.below(6) {
            board.cells[random.below(size.0 * size.1)] = random.pick(b"..#");
        }
        // Walls above move the corridors to every row of a tile.
        board.cells.splice(0..0, vec![b'#'; size.1 * random.below(16)]);
        let scale = random.pick(&[1, 3, 20, 500, 20_000]);
        let speeds: Vec<usize> =
            (0..random.within(1..=5)).map(|_| random.within(1..=scale)).collect();
        let board = board.settled(&speeds, speeds.len() + random.below(3), random);
        check(&if random.percent(50) { board.transposed() } else { board });
    }
}

/// A lone fast player turns where a shortcut could start, with free cells behind it.
#[test]
fn a_player_at_a_junction() {
    for index in 0..500 {
        let random = &mut Random::new(5, index);
        let [row, column] = [(); 2].map(|()| 16 * random.below(4) + random.pick(&[0, 15]));
        let mut board = terrain::scattered((64, 64), 100, random);
        board.cells[64 * row..][..64].fill(b'.');
        (0..row).for_each(|above| board.cells[64 * above + column] = b'.');
        let start = board.cells.iter().position(|&cell| cell == b'.').unwrap();
        let mut board = board.settled_at(&[random.within(1..=200)], &[start]);
        if random.percent(50) {
            board.cells.reverse();
        }
        check(&if random.percent(50) { board.transposed() } else { board });
    }
}

#[test]
fn full_size_boards_are_legal_and_solved_in_a_small_stack() {
    let test = || {
        for (index, Shape { name, generate, .. }) in GAME.shapes.iter().enumerate() {
            let input = generate(&mut Random::new(3, index));
            assert_eq!(GAME.verify(&input), Ok(()), "{name}");
            check(&Board::read(&input));
        }
    };
    std::thread::Builder::new().stack_size(256 << 10).spawn(test).unwrap().join().unwrap();
}

#[test]
fn sides_go_up_to_ten_thousand() {
    let board = terrain::serpentine((35, 10_000)).settled(&[3, 7], 2, &mut Random::new(4, 0));
    assert_eq!(check(&board), check(&board.transposed()));
}

#[test]
fn a_player_without_a_castle_scores_nothing() {
    assert_eq!(solve(FASTEST, "1 3 3\n1 1 1\n.2.\n").unwrap(), "0 3 0");
    assert_eq!(solve(FASTEST, "1 1 1\n1\n.\n").unwrap(), "0");
}
