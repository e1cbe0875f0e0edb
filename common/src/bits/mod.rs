//! A tile: 16×16 cells in 256 bits. Cell (x, y) is bit `16 * y + x`.
//!
//! ```text
//!                  x = 0    1  ...  15
//! word 0   y = 0       0    1  ...  15      A step to the right adds 1 to the bit's
//!          y = 1      16   17  ...  31      number, and a step down adds 16.
//!           ...                             Each of the four words holds four rows.
//! word 3   y = 15    240  241  ... 255    `LEFT_COLUMN` is a word's bits with x = 0.
//! ```
//!
//! Directions are left, right, up, down. One step in each splits a set in two: `moves` gives the
//! cells that stay in the tile, and `spills` those that leave, as they arrive in the next tile.
//! So (15, y) has no move to the right, but spills to (0, y).
//!
//! A tile is stored as `Words`, and read from `Text`, in which `matching` finds a symbol's cells.
//! A `Job` is written once for any `Tile`, and compiled for both kinds: `avx2` and `portable`.
//! Only what is inlined into it gets AVX2, which is why so much here is `#[inline(always)]`.

use crate::grid::Grid;

/// The cells along a tile's side.
pub const SIDE: usize = 16;

/// A tile as it is stored, whatever the processor.
pub type Words = [u64; 4];

/// The cells of a word that have x = 0.
pub const LEFT_COLUMN: u64 = 0x0001_0001_0001_0001;

/// A tile as text, a byte a cell.
pub type Text = [u8; SIDE * SIDE];

/// A tile as it is worked on. Every operation takes constant time.
/// Arrays of four hold one item for each direction: left, right, up, down.
pub trait Tile: Grid {
    /// The tile that is stored as `words`.
    fn from_words(words: Words) -> Self;
    /// The tile as it is stored.
    fn words(self) -> Words;
    /// The cells where `text` shows `symbol`.
    fn matching(text: &Text, symbol: u8) -> Self;
    /// The set moved one step in each direction, less what leaves the tile.
    fn moves(self) -> [Self; 4];
    /// What leaves in each direction, as it arrives in the next tile.
    fn spills(self) -> [Self; 4];

    /// The set of one cell.
    #[inline(always)]
    fn cell(bit: usize) -> Self {
        Self::from_words(std::array::from_fn(|word| u64::from(word == bit / 64) << (bit % 64)))
    }

    /// The cells that are in any of the sets.
    #[inline(always)]
    fn union(sets: [Self; 4]) -> Self {
        sets[0].or(sets[1]).or(sets[2].or(sets[3]))
    }

    /// The lowest bit of the set. Panics if it is empty.
    #[inline(always)]
    fn first(self) -> usize {
        let words = self.words();
        let word = words.iter().take_while(|&&word| word == 0).count();
        word * 64 + words[word].trailing_zeros() as usize
    }

    /// How many cells it has.
    #[inline(always)]
    fn count(self) -> usize {
        self.words().iter().map(|word| word.count_ones() as usize).sum()
    }
}

/// Work that any kind of tile can do. `run` and all that it calls with tiles must be
/// `#[inline(always)]`, because only what is inlined into `avx2::run` is compiled for AVX2.
///
/// The argument stands apart from the job so that both are passed in registers.
pub trait Job<Argument> {
    /// What the work gives.
    type Output;
    /// Does the work with tiles of the kind `T`.
    fn run<T: Tile>(self, argument: Argument) -> Self::Output;
}

pub mod processor;

#[cfg(target_arch = "x86_64")]
mod avx2;

pub mod portable;
