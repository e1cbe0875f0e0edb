//! Full-size boards, named for their shape.

use super::reference::{castle, Board};
use super::terrain::{
    comb, dead_ends, diagonals, maze, rings, rooms, scattered, serpentine, spiral, Size,
    LONGEST_SIDE, TOP_SPEED,
};
use crate::problems::built_in::{shape, Shape};
use crate::random::Random;

const FULL: Size = (LONGEST_SIDE, LONGEST_SIDE);
const AREA: usize = LONGEST_SIDE * LONGEST_SIDE;
/// The last cell of a full-size serpentine's last row.
const TAIL: usize = AREA - 2 * LONGEST_SIDE;
/// The cells of the top half, less a row of wall.
const ROOM: usize = AREA / 2 - LONGEST_SIDE;

const SLOW: &[usize] = &[1; 9];
const BRISK: &[usize] = &[1, 2, 3, 1, 2, 3, 1, 2, 3];
const MIXED: &[usize] = &[1, 2, 3, 5, 8, 13, 21, 34, 55];
const HUGE: &[usize] = &[TOP_SPEED; 9];

pub const SMALL: &str =
    "This board is small, so a loop may never end when nobody can move, or may \
    count up to a speed of 1,000,000,000.";
const OPEN: &str = "This board is a million cells of mostly open ground, played over hundreds of \
    rounds. It is slow if a round visits more than the cells taken last, or a cell is queued twice.";
const FAST: &str = "This board is a million cells of mostly open ground, and every speed is \
    1,000,000,000. It is slow if a turn counts up to its speed, or a cell is queued twice.";
const CROWD: &str = "This board has thousands of castles. It is slow if each castle has a search \
    or a `visited` array of its own, or a queue is popped by moving all its items.";
const ROOMS: &str =
    "This board is thousands of small rooms, played over many rounds. It is slow if \
    a round visits more than the cells taken last.";
const WINDING: &str = "This board is all narrow corridors, so the game has up to hundreds of \
    thousands of rounds. It is slow if a round scans or clears the board, or visits old castles again.";
const DASH: &str = "On this board a very fast player runs through one corridor of half a million \
    cells. It is slow if each step scans the board or visits old castles again.";
const SEALED: &str =
    "This board is corridors within corridors, some of which nobody can reach. It \
    is slow if the game waits for a full board, or a round visits more than the cells taken last.";
const STUCK: &str = "On this board some players are soon stuck, while another crawls through a \
    corridor for hundreds of thousands of rounds. It is slow if a stuck player still costs time: by \
    searching again from its last cells, or by counting up to its speed.";
const FORMATION: &str = "On this board a player's castles stand side by side. It is slow if each castle has \
    a search of its own, which lowers the distances that its neighbour has just set. Put them all in one queue.";

/// A turn of a few steps, and one that crosses half the board.
const STROLL: usize = 5;
const STRIDE: usize = LONGEST_SIDE / 2;

/// Whether a row and a column hold a castle.
type Formation = fn(usize, usize) -> bool;
const TOP_ROW: Formation = |row, _| row == 0;
const LEFT_COLUMN: Formation = |_, column| column == 0;
const SLANT: Formation = |row, column| row == column;
const BLOCK: Formation = |row, column| row.max(column) < LONGEST_SIDE / 2;
const RIM: Formation = |row, column| row.min(column) == 0 || row.max(column) == LONGEST_SIDE - 1;

pub const ALL: &[Shape] = &[
    shape("one-row", SMALL, |random| {
        dealt(scattered((1, LONGEST_SIDE), 0, random), MIXED, 9, random)
    }),
    shape("one-column", SMALL, |random| {
        dealt(scattered((LONGEST_SIDE, 1), 0, random), MIXED, 9, random)
    }),
    shape("open-corner", OPEN, |random| placed(scattered(FULL, 0, random), &[1], &[0])),
    shape("open-slow", OPEN, |random| dealt(scattered(FULL, 0, random), SLOW, 9, random)),
    shape("open-huge", FAST, |random| dealt(scattered(FULL, 0, random), HUGE, 9, random)),
    shape("walls-20", OPEN, |random| dealt(scattered(FULL, 20, random), SLOW, 9, random)),
    shape("walls-20-huge", FAST, |random| dealt(scattered(FULL, 20, random), HUGE, 9, random)),
    shape("walls-40", OPEN, |random| dealt(scattered(FULL, 40, random), SLOW, 27, random)),
    shape("odd-sides", OPEN, |random| dealt(scattered((997, 991), 30, random), BRISK, 18, random)),
    shape("mixed-speeds", OPEN, |random| dealt(scattered(FULL, 10, random), MIXED, 90, random)),
    shape("scattered", CROWD, |random| dealt(scattered(FULL, 0, random), BRISK, 10_000, random)),
    shape("crowded", CROWD, |random| dealt(scattered(FULL, 0, random), BRISK, AREA / 10, random)),
    shape("checkerboard", CROWD, |random| {
        let mut cells: Vec<usize> =
            (0..AREA).filter(|cell| (cell / FULL.1 + cell % FULL.1) % 2 == 0).collect();
        random.shuffle(&mut cells);
        scattered(FULL, 0, random).settled_at(SLOW, &cells).to_string()
    }),
    shape("all-castles", CROWD, |random| dealt(scattered(FULL, 0, random), SLOW, AREA, random)),
    shape("rooms", ROOMS, |random| dealt(rooms(FULL, 10, 15, random), BRISK, 9, random)),
    shape("perfect-maze", WINDING, |random| dealt(maze(FULL, 2, random), MIXED, 9, random)),
    shape("serpentine-slow", WINDING, |_| serpentine(FULL).settled_at(&[1], &[0]).to_string()),
    shape("serpentine-huge", DASH, |_| placed(serpentine(FULL), &[TOP_SPEED, 1], &[0, TAIL])),
    shape("serpentine-duel", DASH, |random| {
        let speeds = [random.within(AREA / 4..=AREA / 2 - 1), random.within(1..=AREA)];
        serpentine(FULL).settled_at(&speeds, &[0, TAIL]).transposed().to_string()
    }),
    shape("serpentine-nine", WINDING, |random| {
        dealt(serpentine(FULL).transposed(), SLOW, 9, random)
    }),
    shape("boxed-snake", STUCK, |_| {
        let mut board = serpentine(FULL);
        board.cells[TAIL - FULL.1..].fill(b'#');
        let cells: Vec<usize> = (1..9).map(|seat| TAIL + 2 * seat).chain([0]).collect();
        board.settled_at(&[&HUGE[1..], &[1]].concat(), &cells).to_string()
    }),
    shape("spiral", WINDING, |_| placed(spiral(FULL), &[1, 2], &[0, AREA / 2 + FULL.1 / 2])),
    shape("diagonals", WINDING, |random| diagonals(FULL).settled(SLOW, 9, random).to_string()),
    shape("diagonals-huge", DASH, |_| placed(diagonals(FULL), &[TOP_SPEED, 1], &[0, AREA - 1])),
    shape("comb", WINDING, |_| {
        let cells: Vec<usize> = (0..9).map(|seat| seat * (FULL.1 - 1) / 8).collect();
        comb(FULL).settled_at(MIXED, &cells).to_string()
    }),
    shape("rings", WINDING, |random| dealt(rings(FULL, true, random), BRISK, 9, random)),
    shape("sealed-rings", SEALED, |random| dealt(rings(FULL, false, random), BRISK, 400, random)),
    shape("stuck-room", STUCK, |_| beside_a_crawler(&[TOP_SPEED], &[0])),
    shape("stuck-rooms", STUCK, |_| {
        let cells: Vec<usize> = (0..8).map(|seat| seat * FULL.1 / 8).collect();
        beside_a_crawler(&[FULL.0; 8], &cells)
    }),
    shape("stuck-castles", STUCK, |_| beside_a_crawler(&[1], &(0..ROOM).collect::<Vec<_>>())),
    shape("dead-ends-nine", ROOMS, |random| dealt(dead_ends(FULL), SLOW, 2000, random)),
    // The slowest for our solver: one cell for each step of a patch, with one turn for each step
    // or with too many patches for the cache.
    shape("diagonals-nine", WINDING, |_| {
        let board = diagonals(FULL);
        let cells: Vec<usize> = (0..9).map(|seat| seat * 111 * (FULL.1 + 1)).collect();
        board.settled_at(SLOW, &cells).to_string()
    }),
    shape("diagonals-crowded", CROWD, |random| dealt(diagonals(FULL), SLOW, 8000, random)),
    shape("top-row-slow", FORMATION, |_| formation(TOP_ROW, STROLL)),
    shape("top-row-middling", FORMATION, |_| formation(TOP_ROW, STRIDE)),
    shape("top-row-huge", FORMATION, |_| formation(TOP_ROW, TOP_SPEED)),
    shape("left-column-slow", FORMATION, |_| formation(LEFT_COLUMN, STROLL)),
    shape("left-column-middling", FORMATION, |_| formation(LEFT_COLUMN, STRIDE)),
    shape("left-column-huge", FORMATION, |_| formation(LEFT_COLUMN, TOP_SPEED)),
    shape("slant-slow", FORMATION, |_| formation(SLANT, STROLL)),
    shape("slant-middling", FORMATION, |_| formation(SLANT, STRIDE)),
    shape("slant-huge", FORMATION, |_| formation(SLANT, TOP_SPEED)),
    shape("block-slow", FORMATION, |_| formation(BLOCK, STROLL)),
    shape("block-middling", FORMATION, |_| formation(BLOCK, STRIDE)),
    shape("block-huge", FORMATION, |_| formation(BLOCK, TOP_SPEED)),
    shape("rim-slow", FORMATION, |_| formation(RIM, STROLL)),
    shape("rim-middling", FORMATION, |_| formation(RIM, STRIDE)),
    shape("rim-huge", FORMATION, |_| formation(RIM, TOP_SPEED)),
];

/// Open ground, with castles of one player wherever `is_castle` says, and one slow rival.
fn formation(is_castle: Formation, speed: usize) -> String {
    let symbol =
        |cell: usize| if is_castle(cell / FULL.1, cell % FULL.1) { castle(0) } else { b'.' };
    let mut cells: Vec<u8> = (0..AREA).map(symbol).collect();
    cells[AREA * 9 / 10 + FULL.1 / 2] = castle(1);
    Board { width: FULL.1, speeds: vec![speed, 1], cells }.to_string()
}

/// The top half is one room for these players, and a last player crawls through the bottom half.
fn beside_a_crawler(speeds: &[usize], cells: &[usize]) -> String {
    let mut board = serpentine(FULL);
    board.cells[..ROOM].fill(b'.');
    board.cells[ROOM..AREA / 2].fill(b'#');
    board = board.settled_at(speeds, cells);
    board.cells[AREA / 2] = castle(speeds.len());
    board.speeds.push(1);
    board.to_string()
}

fn placed(terrain: Board, speeds: &[usize], cells: &[usize]) -> String {
    terrain.settled_at(speeds, cells).to_string()
}

fn dealt(terrain: Board, speeds: &[usize], castles: usize, random: &mut Random) -> String {
    terrain.settled(speeds, castles, random).to_string()
}
