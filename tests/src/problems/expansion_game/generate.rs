//! Small legal boards of every kind.

use super::reference::Board;
use super::terrain::{
    burrow, comb, diagonals, maze, rings, rooms, scattered, serpentine, spiral, Size, LONGEST_SIDE,
    TOP_SPEED,
};
use crate::random::Random;

pub fn small(index: usize, random: &mut Random) -> Board {
    // Quick growth at first, because a slow solution gets only the first few hundred.
    let longest = (3 + (2 * index).isqrt()).min(100);
    let (height, width) = (random.within(1..=longest), random.within(1..=longest));
    let line = (height * width).min(LONGEST_SIDE);
    let size = match random.below(12) {
        0 => (1, line),
        1 => (line, 1),
        _ => (height, width),
    };
    any(size, random)
}

/// Any terrain, players and speeds, on a board of this size or its transpose.
pub fn any(size: Size, random: &mut Random) -> Board {
    let mut board = match random.below(13) {
        0 | 1 => serpentine(size),
        2 => spiral(size),
        3 => diagonals(size),
        4 => comb(size),
        5 => rings(size, random.percent(70), random),
        6 => rooms(size, random.within(2..=12), random.pick(&[0, 10, 30]), random),
        7 => maze(size, random.pick(&[2, 2, 3, 7, 20]), random),
        8 => burrow(size, random),
        _ => scattered(size, random.pick(&[0, 10, 20, 30, 40, 60]), random),
    };
    let area = board.cells.len();
    for _ in 0..random.pick(&[0, 0, 1, 4]) {
        board.cells[random.below(area)] = random.pick(b".#");
    }
    let players = if random.percent(50) { random.within(2..=3) } else { random.within(1..=9) };
    let scale = random.pick(&[1, 2, 3, 5, size.0 + size.1, area, TOP_SPEED]);
    let speeds: Vec<usize> = (0..players).map(|_| speed(scale, area, random)).collect();
    let castles = players + random.pick(&[0, 0, 0, 1, players, 2 * players, area / 10, area / 2]);
    let board = board.settled(&speeds, castles, random);
    if random.percent(50) {
        return board.transposed();
    }
    board
}

/// Mostly on the board's own scale, so that the players are a match for each other.
fn speed(scale: usize, area: usize, random: &mut Random) -> usize {
    match random.below(12) {
        0 => 1,
        1 => TOP_SPEED,
        2 => random.within(1..=area + 1),
        3 => {
            let power = 10_usize.pow(random.below(10) as u32);
            // Powers of two catch speeds that are kept in too narrow a type.
            let choices = [random.within(1..=power), power, 1 << random.below(30)];
            random.pick(&choices)
        }
        _ => random.within(1..=scale),
    }
}
