//! A 16×16 square of cells in 256 bits: cell (x, y) is bit `16 * y + x`.
//!
//! Code that handles tiles is `#[inline(always)]`, because only what is inlined
//! into `avx2::solve` is compiled for AVX2.

use super::grid::Grid;
use super::input::{Result, Scanner};
use std::array::from_fn;

/// The cells along a tile's side.
pub const SIDE: usize = 16;

/// A tile as ASCII text, a byte a cell.
pub type Text = [u8; SIDE * SIDE];

/// Spreads `row` over row `y` of tiles that lie side by side, with one to spare.
#[inline(always)]
pub fn write_row(tiles: &mut [Text], y: usize, row: &[u8]) {
    let pieces = row.chunks_exact(SIDE);
    let rest = pieces.remainder();
    tiles[pieces.len()][y * SIDE..][..rest.len()].copy_from_slice(rest);
    for (text, piece) in tiles.iter_mut().zip(pieces) {
        text[y * SIDE..][..SIDE].copy_from_slice(piece);
    }
}

/// Arrays of four hold one item for each direction: left, right, up, down.
pub trait Tile: Grid {
    fn from_words(words: [u64; 4]) -> Self;
    fn words(self) -> [u64; 4];
    /// The cells where `text` shows `symbol`.
    fn matching(text: &Text, symbol: u8) -> Self;
    /// The set moved one step in each direction, less what leaves the tile.
    fn moves(self) -> [Self; 4];
    /// What leaves in each direction, as it arrives in the next tile.
    fn spills(self) -> [Self; 4];

    #[inline(always)]
    fn cell(bit: usize) -> Self {
        Self::from_words(from_fn(|word| u64::from(word == bit / 64) << (bit % 64)))
    }

    #[inline(always)]
    fn union(sets: [Self; 4]) -> Self {
        sets[0].or(sets[1]).or(sets[2].or(sets[3]))
    }

    /// The lowest bit of a set that is not empty.
    #[inline(always)]
    fn first(self) -> usize {
        let words = self.words();
        let word = words.iter().take_while(|&&word| word == 0).count();
        word * 64 + words[word].trailing_zeros() as usize
    }

    #[inline(always)]
    fn count(self) -> usize {
        self.words().iter().map(|word| word.count_ones() as usize).sum()
    }
}

/// A solver that works with any kind of tile.
pub trait Solver {
    fn solve<T: Tile>(scanner: &mut Scanner) -> Result<String>;
}

/// Solves with the fastest tile that this processor has.
pub fn solve_fastest<S: Solver>(scanner: &mut Scanner) -> Result<String> {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt") {
        // SAFETY: both instruction sets have just been detected.
        return unsafe { super::avx2::solve::<S>(scanner) };
    }
    S::solve::<Portable>(scanner)
}

/// The tile for any processor: four rows to a word.
#[derive(Clone, Copy)]
pub struct Portable([u64; 4]);

const LEFT_COLUMN: u64 = 0x0001_0001_0001_0001;

impl Grid for Portable {
    fn and(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] & other.0[word]))
    }

    fn or(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] | other.0[word]))
    }

    fn minus(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] & !other.0[word]))
    }

    fn neighbours(self) -> Self {
        Self::union(self.moves())
    }

    fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }
}

impl Tile for Portable {
    fn from_words(words: [u64; 4]) -> Self {
        Self(words)
    }

    fn words(self) -> [u64; 4] {
        self.0
    }

    fn matching(text: &Text, symbol: u8) -> Self {
        const ONES: u64 = u64::MAX / 255;
        let mut words = [0; 4];
        for (at, bytes) in text.chunks_exact(8).enumerate() {
            // Only an equal byte keeps its top bit; the product gathers those eight bits.
            let unlike = u64::from_le_bytes(from_fn(|x| bytes[x])) ^ (ONES * symbol as u64);
            let equal = (ONES * 128).wrapping_sub(unlike) >> 7 & ONES;
            words[at / 8] |= equal.wrapping_mul(0x0102_0408_1020_4080) >> 56 << (at % 8 * 8);
        }
        Self(words)
    }

    fn moves(self) -> [Self; 4] {
        let [a, b, c, d] = self.0;
        [
            Self(self.0.map(|word| (word & !LEFT_COLUMN) >> 1)),
            Self(self.0.map(|word| word << 1 & !LEFT_COLUMN)),
            Self([a >> 16 | b << 48, b >> 16 | c << 48, c >> 16 | d << 48, d >> 16]),
            Self([a << 16, b << 16 | a >> 48, c << 16 | b >> 48, d << 16 | c >> 48]),
        ]
    }

    fn spills(self) -> [Self; 4] {
        [
            Self(self.0.map(|word| (word & LEFT_COLUMN) << 15)),
            Self(self.0.map(|word| word >> 15 & LEFT_COLUMN)),
            Self([0, 0, 0, self.0[0] << 48]),
            Self([self.0[3] >> 48, 0, 0, 0]),
        ]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Checks each bit trick on every single cell; the tricks are linear, so that covers sets.
    struct EveryCell;

    impl Solver for EveryCell {
        fn solve<T: Tile>(_: &mut Scanner) -> Result<String> {
            for bit in 0..256 {
                let cell = T::cell(bit);
                assert_eq!((cell.first(), cell.count(), cell.is_empty()), (bit, 1, false));
                for (way, (right, down)) in
                    [(-1, 0), (1, 0), (0, -1), (0, 1)].into_iter().enumerate()
                {
                    let (x, y) = (bit as i32 % 16 + right, bit as i32 / 16 + down);
                    let next = T::cell((y.rem_euclid(16) * 16 + x.rem_euclid(16)) as usize).words();
                    let is_inside = (0..16).contains(&x) && (0..16).contains(&y);
                    let expected = if is_inside { (next, [0; 4]) } else { ([0; 4], next) };
                    assert_eq!((cell.moves()[way].words(), cell.spills()[way].words()), expected);
                }
                for other in (0..128).filter(|&other| other != b'.') {
                    let mut text = [other; 256];
                    text[bit] = b'.';
                    assert_eq!(T::matching(&text, b'.').words(), cell.words());
                }
            }
            Ok(String::new())
        }
    }

    #[test]
    fn both_tiles_move_spill_and_match_every_cell() {
        let mut nothing = std::io::empty();
        EveryCell::solve::<Portable>(&mut Scanner::new(&mut nothing)).unwrap();
        solve_fastest::<EveryCell>(&mut Scanner::new(&mut nothing)).unwrap();
    }
}
