//! A tile in four ordinary words, for any processor.

use super::{Text, Tile, Words, LEFT_COLUMN};
use crate::grid::Grid;
use std::array::from_fn;

/// The tile for any processor. Every operation takes constant time.
/// Only `cell` and `first` can panic, as [`Tile`] says.
///
/// ```
/// use common::grid::Grid;
/// use common::tile::{Portable, Tile};
///
/// assert_eq!(Portable::cell(0).neighbours().count(), 2);
/// ```
#[derive(Clone, Copy)]
pub struct Portable(Words);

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
    fn from_words(words: Words) -> Self {
        Self(words)
    }

    fn words(self) -> Words {
        self.0
    }

    fn matching(text: &Text, symbol: u8) -> Self {
        let mut words = [0; 4];
        for (at, bytes) in text.chunks_exact(8).enumerate() {
            let bytes = u64::from_le_bytes(from_fn(|x| bytes[x]));
            words[at / 8] |= equal_bytes(bytes, symbol) << (at % 8 * 8);
        }
        Self(words)
    }

    fn moves(self) -> [Self; 4] {
        let [top, upper, lower, bottom] = self.0;
        let raised = |word: u64, below: u64| word >> 16 | below << 48;
        let lowered = |above: u64, word: u64| word << 16 | above >> 48;
        [
            Self(self.0.map(|word| (word & !LEFT_COLUMN) >> 1)),
            Self(self.0.map(|word| word << 1 & !LEFT_COLUMN)),
            Self([raised(top, upper), raised(upper, lower), raised(lower, bottom), bottom >> 16]),
            Self([top << 16, lowered(top, upper), lowered(upper, lower), lowered(lower, bottom)]),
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

/// A bit for each of the eight `bytes` that is `symbol`.
fn equal_bytes(bytes: u64, symbol: u8) -> u64 {
    const ONES: u64 = u64::MAX / 255;
    const LOW_BITS: u64 = 127 * ONES;
    let unlike = bytes ^ (ONES * u64::from(symbol));
    // The sum carries into the top bit of every byte that is not 0.
    let equal = !(((unlike & LOW_BITS) + LOW_BITS) | unlike) >> 7 & ONES;
    // The product gathers those eight bits in its top byte.
    equal.wrapping_mul(0x0102_0408_1020_4080) >> 56
}
