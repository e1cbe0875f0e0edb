//! Legal boards: small ones of every kind, and full-size ones named for their shape.

use super::reference::Board;
use super::terrain::{
    burrow, comb, diagonals, maze, rings, rooms, scattered, serpentine, spiral, Size,
};
use super::{LONGEST_SIDE, TOP_SPEED};
use crate::problems::Shape;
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

const FULL: Size = (LONGEST_SIDE, LONGEST_SIDE);
const AREA: usize = LONGEST_SIDE * LONGEST_SIDE;
/// The last cell of a full-size serpentine's last row.
const TAIL: usize = AREA - 2 * LONGEST_SIDE;

const SLOW: &[usize] = &[1; 9];
const BRISK: &[usize] = &[1, 2, 3, 1, 2, 3, 1, 2, 3];
const MIXED: &[usize] = &[1, 2, 3, 5, 8, 13, 21, 34, 55];
const HUGE: &[usize] = &[TOP_SPEED; 9];

pub const SHAPES: &[Shape] = &[
    ("one-row", |random| field((1, LONGEST_SIDE), 0, MIXED, 9, random)),
    ("one-column", |random| field((LONGEST_SIDE, 1), 0, MIXED, 9, random)),
    ("open-corner", |random| scattered(FULL, 0, random).settled_at(&[1], &[0]).to_string()),
    ("open-slow", |random| field(FULL, 0, SLOW, 9, random)),
    ("open-huge", |random| field(FULL, 0, HUGE, 9, random)),
    ("walls-20", |random| field(FULL, 20, SLOW, 9, random)),
    ("walls-20-huge", |random| field(FULL, 20, HUGE, 9, random)),
    ("walls-40", |random| field(FULL, 40, SLOW, 27, random)),
    ("odd-sides", |random| field((997, 991), 30, BRISK, 18, random)),
    ("mixed-speeds", |random| field(FULL, 10, MIXED, 90, random)),
    ("scattered", |random| field(FULL, 0, BRISK, 10_000, random)),
    ("crowded", |random| field(FULL, 0, BRISK, AREA / 10, random)),
    ("checkerboard", |random| {
        let mut cells: Vec<usize> =
            (0..AREA).filter(|cell| (cell / FULL.1 + cell % FULL.1) % 2 == 0).collect();
        random.shuffle(&mut cells);
        scattered(FULL, 0, random).settled_at(SLOW, &cells).to_string()
    }),
    ("all-castles", |random| field(FULL, 0, SLOW, AREA, random)),
    ("rooms", |random| rooms(FULL, 10, 15, random).settled(BRISK, 9, random).to_string()),
    ("perfect-maze", |random| maze(FULL, 2, random).settled(MIXED, 9, random).to_string()),
    ("serpentine-slow", |_| serpentine(FULL).settled_at(&[1], &[0]).to_string()),
    ("serpentine-huge", |_| serpentine(FULL).settled_at(&[TOP_SPEED, 1], &[0, TAIL]).to_string()),
    ("serpentine-duel", |random| {
        let speeds = [random.within(AREA / 4..=AREA / 2 - 1), random.within(1..=AREA)];
        serpentine(FULL).settled_at(&speeds, &[0, TAIL]).transposed().to_string()
    }),
    ("serpentine-nine", |random| {
        serpentine(FULL).transposed().settled(SLOW, 9, random).to_string()
    }),
    ("boxed-snake", |_| {
        let mut board = serpentine(FULL);
        board.cells[TAIL - FULL.1..].fill(b'#');
        let cells: Vec<usize> = (1..9).map(|seat| TAIL + 2 * seat).chain([0]).collect();
        board.settled_at(&[&HUGE[1..], &[1]].concat(), &cells).to_string()
    }),
    ("spiral", |_| spiral(FULL).settled_at(&[1, 2], &[0, AREA / 2 + FULL.1 / 2]).to_string()),
    ("diagonals", |random| diagonals(FULL).settled(SLOW, 9, random).to_string()),
    ("diagonals-huge", |_| diagonals(FULL).settled_at(&[TOP_SPEED, 1], &[0, AREA - 1]).to_string()),
    ("comb", |_| {
        let cells: Vec<usize> = (0..9).map(|seat| seat * (FULL.1 - 1) / 8).collect();
        comb(FULL).settled_at(MIXED, &cells).to_string()
    }),
    ("rings", |random| rings(FULL, true, random).settled(BRISK, 9, random).to_string()),
    ("sealed-rings", |random| rings(FULL, false, random).settled(BRISK, 400, random).to_string()),
];

fn field(
    size: Size,
    wall_percent: usize,
    speeds: &[usize],
    castles: usize,
    random: &mut Random,
) -> String {
    scattered(size, wall_percent, random).settled(speeds, castles, random).to_string()
}
