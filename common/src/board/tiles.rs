//! A board cut into tiles, and where each of them lies.
//!
//! ```text
//!   0    1    2    3      A board of 32 rows and 48 columns has the tiles in brackets.
//!  [4]  [5]  [6]   7      The others are solid wall, so that each has four neighbours,
//!  [8]  [9] [10]  11      and no step needs a test for the edge of the board.
//!  12   13   14   15
//! ```

use crate::bits::{Job, Tile, Words, SIDE};
use std::ops::Range;

/// What the board knows of one tile, in one cache line.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct TileState {
    /// The cells that nobody has taken, and that are no wall.
    pub free: Words,
    /// The cells that may have a free neighbour in another tile. Too many only cost time.
    pub exits: Words,
}

/// Some cells of one tile.
#[derive(Clone, Copy, Default)]
pub struct Patch {
    pub tile: usize,
    pub cells: Words,
}

/// The state of every tile, row after row.
#[derive(Clone)]
pub struct Tiles {
    /// In cells, as is the width.
    height: usize,
    width: usize,
    /// The tiles in a row, with the one of solid wall.
    across: usize,
    states: Vec<TileState>,
}

/// The four corner cells of a tile.
const CORNERS: Words = [0x8001, 0, 0, 0x8001 << 48];

/// Directions are numbered left, right, up, down.
pub fn opposite(direction: usize) -> usize {
    direction ^ 1
}

impl Tiles {
    /// A board of so many cells that is all wall.
    pub fn new(height: usize, width: usize) -> Tiles {
        let tiles = |cells: usize| (cells + SIDE - 1) / SIDE;
        let across = tiles(width) + 1;
        let states = vec![TileState::default(); across * (tiles(height) + 2)];
        Tiles { height, width, across, states }
    }

    /// The rows and the columns of cells.
    pub fn size(&self) -> (usize, usize) {
        (self.height, self.width)
    }

    /// Each tile's state, by its number.
    #[inline(always)]
    pub fn states(&mut self) -> &mut [TileState] {
        &mut self.states
    }

    /// A cell's tile, and its bit in that tile.
    pub fn locate(&self, row: usize, column: usize) -> (usize, usize) {
        assert!(row < self.height && column < self.width, "({}, {}) is off the board", row, column);
        (self.first_in(row) + column / SIDE, row % SIDE * SIDE + column % SIDE)
    }

    /// The row and column of a tile's first cell.
    pub fn corner(&self, tile: usize) -> (usize, usize) {
        ((tile / self.across - 1) * SIDE, tile % self.across * SIDE)
    }

    /// The numbers of all the tiles that can have a free cell.
    pub fn numbers(&self) -> Range<usize> {
        self.across..self.states.len() - self.across
    }

    /// The first of the tiles that a row of cells runs through. The others follow it.
    pub fn first_in(&self, row: usize) -> usize {
        (row / SIDE + 1) * self.across
    }

    /// The neighbour in each direction.
    #[inline(always)]
    pub fn around(&self, tile: usize) -> [usize; 4] {
        [tile - 1, tile + 1, tile - self.across, tile + self.across]
    }

    /// The free cells of a tile.
    #[inline(always)]
    pub fn free<T: Tile>(&self, tile: usize) -> T {
        T::from_words(self.states[tile].free)
    }

    /// The free cells of the next tile in `direction` that are one step from `cells`.
    #[inline(always)]
    pub fn beyond<T: Tile>(&self, tile: usize, cells: T, direction: usize) -> T {
        cells.spills()[direction].and(self.free(self.around(tile)[direction]))
    }

    /// Marks `cells` of a tile as no longer free.
    #[inline(always)]
    pub fn take<T: Tile>(&mut self, tile: usize, cells: T) {
        self.states[tile].free = self.free::<T>(tile).minus(cells).words();
    }
}

/// The job that sets the exits, once every tile has its free cells. A cell is an exit if a free
/// cell of the next tile spills onto it.
pub struct FindExits;

impl Job<&mut Tiles> for FindExits {
    type Output = ();

    #[inline(always)]
    fn run<T: Tile>(self, tiles: &mut Tiles) {
        for tile in tiles.numbers() {
            let mut exits = T::from_words([0; 4]);
            for (direction, &beside) in tiles.around(tile).iter().enumerate() {
                exits = exits.or(tiles.free::<T>(beside).spills()[opposite(direction)]);
            }
            tiles.states[tile].exits = exits.words();
        }
    }
}

impl TileState {
    /// Takes cells that were reached from another tile.
    #[inline(always)]
    pub fn enter<T: Tile>(&mut self, cells: T) {
        self.free = T::from_words(self.free).minus(cells).words();
        // Only a corner touches a second tile. Any other cell leads back to a cell that is taken.
        let dead_ends = cells.minus(T::from_words(CORNERS));
        self.exits = T::from_words(self.exits).minus(dead_ends).words();
    }
}
