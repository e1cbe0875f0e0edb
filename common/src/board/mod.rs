//! A 2-D board of any size, over which frontiers spread in four-way steps.
//!
//! A cell is free until a frontier takes it. Walls are cells that were never free.
//!
//! The board is cut into `tiles` of 16×16 cells, and a set of a tile's cells is 256 `bits`.
//! `frontier` is the search, `shortcuts` speed it up, and `builder` makes the tiles from text.
//! Work on tiles is written as a `Job`, which the `Processor` runs with its fastest instructions.

use crate::bits::{portable::Portable, processor::Processor, Job, Tile};
use frontier::Scratch;
use history::History;
use shortcuts::{walk, Pending};
use std::fmt;
use tiles::{FindExits, Patch, Tiles};

pub use self::{builder::Builder, frontier::Frontier};

/// A number of steps that no frontier can make.
pub const UNTIL_STUCK: usize = usize::MAX;

/// Which cells are free. A cell is named by its row and column, both from 0.
///
/// ```
/// use common::board::{Board, UNTIL_STUCK};
///
/// let rows = [b"..#.", b"#.#.", b"...#"];
/// let mut board = Board::from_cells(3, 4, |row, column| rows[row][column] == b'.');
/// let mut frontier = board.start_at(&[(0, 0)]);
/// assert_eq!(board.spread(&mut frontier, 2), 2);
/// assert_eq!(format!("{board:?}"), "###.\n###.\n...#\n");
/// assert_eq!(board.spread(&mut frontier, UNTIL_STUCK), 2);
/// assert_eq!(frontier.cells_taken(), 6);
/// ```
///
/// # Cost
/// About two bits a cell, and two words for each frontier that was ever started. A step takes time
/// for each 16×16 tile that the frontier is in, so all spreading together is linear in the cells
/// taken, and open ground goes eight cells at a time.
///
/// # Panics
/// If a cell is outside the board, or a frontier is spread on a board that has missed its start or
/// some of its moves. Only the number of moves is checked: clone a board and a frontier, spread each
/// pair once, and swap the frontiers. That gives a wrong result, and no panic.
#[derive(Clone)]
pub struct Board {
    pub(super) tiles: Tiles,
    pub(super) scratch: Scratch,
    pub(super) history: History,
    pub(super) processor: Processor,
}

impl Board {
    /// From tiles that have their free cells.
    fn new(mut tiles: Tiles) -> Board {
        let processor = Processor::detect();
        let scratch = Scratch::new(tiles.states().len());
        processor.run(FindExits, &mut tiles);
        Board { tiles, scratch, history: History::default(), processor }
    }

    /// A frontier of this board that has taken the cells of `patches`.
    pub(super) fn new_frontier(&mut self, patches: Vec<Patch>) -> Frontier {
        Frontier::new(patches, self.history.start())
    }

    /// Asks `is_free` about each row and column, in reading order.
    pub fn from_cells(
        height: usize,
        width: usize,
        mut is_free: impl FnMut(usize, usize) -> bool,
    ) -> Board {
        let mut tiles = Tiles::new(height, width);
        for row in 0..height {
            for column in 0..width {
                let (tile, bit) = tiles.locate(row, column);
                tiles.states()[tile].free[bit / 64] |=
                    u64::from(is_free(row, column)) << (bit % 64);
            }
        }
        Board::new(tiles)
    }

    /// A frontier that has taken these cells, whether they were free or not.
    ///
    /// Dropping it leaves walls. Nothing makes a cell free again; keep a clone to go back.
    ///
    /// ```
    /// let mut board = common::board::Board::from_cells(1, 3, |_, _| true);
    /// let before = board.clone();
    /// board.start_at(&[(0, 1)]);
    /// assert_eq!(format!("{board:?}{before:?}"), ".#.\n...\n");
    /// ```
    pub fn start_at(&mut self, cells: &[(usize, usize)]) -> Frontier {
        let mut frontier = self.new_frontier(Vec::new());
        for &(row, column) in cells {
            self.add_start(&mut frontier, row, column);
        }
        frontier
    }

    /// Lets the frontier take one more cell, and spread from there too.
    pub(super) fn add_start(&mut self, frontier: &mut Frontier, row: usize, column: usize) {
        let (tile, bit) = self.tiles.locate(row, column);
        self.tiles.take(tile, Portable::cell(bit));
        frontier.add(&mut self.scratch.slots[tile], tile, Portable::cell(bit));
    }

    /// Takes every free cell that is at most `steps` steps over free cells from the frontier.
    /// Gives how many steps took a cell: fewer than `steps` means that it is stuck for good.
    #[inline]
    pub fn spread(&mut self, frontier: &mut Frontier, steps: usize) -> usize {
        self.history.count_move(&mut frontier.record, steps);
        // Slow players in narrow ways make a million calls. A walk alone finishes most of them, and
        // is much cheaper to start than the whole search.
        let pending = self.processor.run(Walk(&mut self.tiles, frontier), steps);
        if pending.steps == 0 {
            return steps;
        }
        let steps_left = self.processor.run(Spread(self, frontier), pending);
        steps - steps_left
    }

    /// The number of rows, and of columns.
    pub fn size(&self) -> (usize, usize) {
        self.tiles.size()
    }

    /// Whether the cell is no wall, and no frontier has taken it.
    pub fn is_free(&self, row: usize, column: usize) -> bool {
        let (tile, bit) = self.tiles.locate(row, column);
        let word = self.tiles.free::<Portable>(tile).words()[bit / 64];
        word >> (bit % 64) & 1 == 1
    }

    /// Spreads as a processor without AVX2 does, so that a test can cover both paths.
    #[doc(hidden)]
    pub fn use_portable_path(&mut self) {
        self.processor = Processor::PORTABLE;
    }
}

impl Builder {
    /// The board, and the frontiers in the order of their symbols.
    pub fn finish(self) -> (Board, Vec<Frontier>) {
        let (tiles, starts) = self.into_tiles();
        let mut board = Board::new(tiles);
        let frontiers =
            starts.into_iter().map(|(_, patches)| board.new_frontier(patches)).collect();
        (board, frontiers)
    }
}

/// A line for each row, with `.` for a free cell and `#` for any other.
impl fmt::Debug for Board {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (height, width) = self.size();
        (0..height).try_for_each(|row| {
            let symbol = |column: usize| if self.is_free(row, column) { '.' } else { '#' };
            writeln!(out, "{}", (0..width).map(symbol).collect::<String>())
        })
    }
}

/// The first part of `spread`, as a job that runs with either kind of tile.
struct Walk<'a>(&'a mut Tiles, &'a mut Frontier);

impl Job<usize> for Walk<'_> {
    type Output = Pending;

    #[inline(always)]
    fn run<T: Tile>(self, steps: usize) -> Pending {
        let Walk(tiles, frontier) = self;
        walk::<T>(tiles, &mut frontier.patches, steps)
    }
}

/// The second part, which makes the steps that are still pending. It gives those that it could not.
struct Spread<'a>(&'a mut Board, &'a mut Frontier);

impl Job<Pending> for Spread<'_> {
    type Output = usize;

    #[inline(always)]
    fn run<T: Tile>(self, pending: Pending) -> usize {
        let Spread(board, frontier) = self;
        frontier.spread::<T>(&mut board.tiles, &mut board.scratch, pending)
    }
}

pub(super) mod tiles;

mod frontier;

mod shortcuts;

mod builder;

mod history;

#[cfg(test)]
mod tests {
    use super::*;

    /// A full step leaves only its own cells in a patch, and a walk all that it has taken.
    #[test]
    fn spreading_walks_before_and_after_a_full_step() {
        for (start, steps, expected) in
            [(0, 1, &[2][..]), (8, 2, &[5]), (14, 5, &[4, 4]), (15, 3, &[3, 3])]
        {
            let mut board = Board::from_cells(2, 48, |row, _| row == 1);
            let mut frontier = board.start_at(&[(1, start)]);
            board.spread(&mut frontier, steps);
            let sizes =
                frontier.patches.iter().map(|patch| Portable::from_words(patch.cells).count());
            assert_eq!(sizes.collect::<Vec<_>>(), expected, "from {start}");
        }
    }

    /// A full step writes the slots of its tiles, and a dash does not. Four of the ten see one.
    #[test]
    fn spreading_dashes_along_a_straight_way() {
        for lane in 0..16 {
            let mut board = Board::from_cells(16, 160, |row, _| row == lane);
            let mut frontier = board.start_at(&[(lane, 0)]);
            board.scratch.slots.fill(7);
            assert_eq!(board.spread(&mut frontier, UNTIL_STUCK), 159);
            assert_eq!(board.scratch.slots.iter().filter(|&&slot| slot != 7).count(), 4);
        }
    }

    #[test]
    fn the_portable_path_can_be_asked_for() {
        let mut board = Board::from_cells(1, 1, |_, _| true);
        board.use_portable_path();
        assert!(board.processor.tile_name().ends_with("Portable"));
    }
}
