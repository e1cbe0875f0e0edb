//! Five 5×5 plates are stacked and turned. How short can the way through the cube be?
//! <https://www.acmicpc.net/problem/16985>
//!
//! Turning the whole cube brings any entrance to (0, 0, 0), and a way walked backwards is
//! a way through the reversed stack. That leaves 160 choices of a top and a bottom plate
//! with their turns, and for each of them 384 fillings: 6 orders × 64 turns of the rest.
//!
//! # A bound on the ends
//! Open every middle cell that any filling opens. No filling beats the way through that
//! cube, so one breadth-first search rules out ends with a blocked corner, and most others
//! when the plates have their walls in the same places.
//!
//! # All fillings at once
//! Each cell gets a bit for each filling. A way has 12 moves, plus 2 for each move back
//! toward the entrance. A sweep over the cells in rising order follows any number of moves
//! forward but only one back, so the first sweep to reach the exit gives the length.
//!
//! # Cost
//! At most 160 ends × 57 sweeps × 125 cells, of six words each.

use common::bfs::Search;
use common::cube::Cube;
use common::grid::Grid;
use common::input::{self, Result, Scanner};
use common::table;
use std::array::from_fn;

const HELP: &str = "\
Prints the fewest moves from corner to corner, or -1. Standard input:
  5 plates, each 5 lines of 5 values: 1 open, 0 blocked";

const CELLS: usize = 125;
const STRAIGHT_WAY: usize = 12;
const NO_WAY: usize = CELLS;

const ENTRANCE: Cube = Cube::cell(0, 0, 0);
const EXIT: Cube = Cube::cell(4, 4, 4);

/// A plate's open cells at each quarter turn: cell (x, y) is bit `5 * y + x`.
type Plate = [u32; 4];

/// A bit for each filling: a word for each order, and in it bit `a + 4 * b + 16 * c` for
/// the turns a, b and c of the three middle layers.
#[derive(Clone, Copy, PartialEq)]
#[repr(align(16))] // So that vector instructions can read it in place.
struct Fillings([u64; 6]);

const ALL: Fillings = Fillings([!0; 6]);
const NONE: Fillings = Fillings([0; 6]);

const ORDERS: [[usize; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
/// For each middle layer, the bits in which it is not turned.
const UNTURNED: [u64; 3] = [0x1111_1111_1111_1111, 0x000F_000F_000F_000F, 0xFFFF];

fn main() {
    input::run(HELP, solve);
}

pub fn solve(scanner: &mut Scanner) -> Result<String> {
    Ok(match shortest_way(parse(scanner)?) {
        NO_WAY => "-1".to_string(),
        moves => moves.to_string(),
    })
}

fn parse(scanner: &mut Scanner) -> Result<[Plate; 5]> {
    let values = table::read(scanner, 25, 5, "01")?;
    Ok(from_fn(|plate| from_fn(|turns| turned(&values[25 * plate..], turns))))
}

/// The open cells among the first 25 `values`, after some quarter turns.
fn turned(values: &[u8], quarter_turns: usize) -> u32 {
    let before_turn = |cell: usize| 5 * (4 - cell % 5) + cell / 5;
    (0..25).fold(0, |open, cell| {
        let source = (0..quarter_turns).fold(cell, |cell, _| before_turn(cell));
        open | u32::from(values[source] == b'1') << cell
    })
}

fn shortest_way(plates: [Plate; 5]) -> usize {
    let mut best = NO_WAY;
    for (top, bottom) in (0..5).flat_map(|top| (top + 1..5).map(move |bottom| (top, bottom))) {
        let middle: Vec<Plate> =
            (0..5).filter(|&at| at != top && at != bottom).map(|at| plates[at]).collect();
        let ever_open = middle.iter().flatten().fold(0, |open, cells| open | cells);
        let mut open = None;
        for turns in 0..16 {
            let (top, bottom) = (plates[top][turns / 4], plates[bottom][turns % 4]);
            let roomiest =
                Cube::stack(&[top, ever_open, ever_open, ever_open, bottom].map(u128::from));
            if let Some(cells) = cells_in_reach(roomiest, best) {
                let open = open.get_or_insert_with(|| open_fillings(&middle));
                best = sweep(cells, open, best);
            }
            if best == STRAIGHT_WAY {
                return best;
            }
        }
    }
    best
}

/// The cells that can be reached from the entrance, if the exit is nearer than `best`.
fn cells_in_reach(open: Cube, best: usize) -> Option<Cube> {
    let mut search = Search { frontier: ENTRANCE.and(open), free: open.minus(ENTRANCE) };
    search.by_ref().take(best - 1).find(|level| level.meets(EXIT))?;
    search.flood();
    Some(open.minus(search.free))
}

/// For each cell of the cube, the fillings that do not block it.
fn open_fillings(middle: &[Plate]) -> [Fillings; CELLS] {
    let mut open = [ALL; CELLS];
    for (layer, cells) in open[25..100].chunks_exact_mut(25).enumerate() {
        for (cell, fillings) in cells.iter_mut().enumerate() {
            let by_plate: [u64; 3] = from_fn(|plate| {
                // One bit for each turn that opens the cell; the product repeats those
                // bits for every turn of the other two layers.
                let at_turn = |turn: usize| {
                    u64::from(middle[plate][turn] >> cell & 1) << (turn << (2 * layer))
                };
                (0..4).map(at_turn).sum::<u64>() * UNTURNED[layer]
            });
            fillings.0 = from_fn(|order| by_plate[ORDERS[order][layer]]);
        }
    }
    open
}

/// The shortest way over `cells` in any filling, or `best` if none is shorter.
fn sweep(cells: Cube, open: &[Fillings; CELLS], best: usize) -> usize {
    // A spare cell after each row, a spare row after each layer and a spare layer at each
    // end stay unreached, so that no cell needs a test for the edge of the cube.
    const ROW: usize = 6;
    const LAYER: usize = 6 * ROW;
    // In a window that has a cell at `LAYER`, these are its neighbours.
    const BESIDE: [usize; 6] = [0, LAYER - ROW, LAYER - 1, LAYER + 1, LAYER + ROW, 2 * LAYER];
    let mut reached = [NONE; 7 * LAYER];
    // Every filling starts just above the entrance.
    reached[0] = ALL;
    for moves in (STRAIGHT_WAY..best).step_by(2) {
        let mut gained = NONE;
        for (layer, open) in open.chunks_exact(25).enumerate() {
            let mut rest = cells.layer(layer) as u32;
            while rest != 0 {
                let cell = rest.trailing_zeros() as usize;
                rest &= rest - 1;
                let window = &mut reached[layer * LAYER + cell + cell / 5..][..=2 * LAYER];
                for order in 0..6 {
                    let beside = BESIDE.iter().fold(0, |any, &at| any | window[at].0[order]);
                    let now = beside & open[cell].0[order];
                    gained.0[order] |= now ^ window[LAYER].0[order];
                    window[LAYER].0[order] = now;
                }
            }
        }
        if reached[5 * LAYER + 4 * ROW + 4] != NONE {
            return moves;
        } else if gained == NONE {
            break;
        }
    }
    best
}
