//! A tile in one AVX2 register, which is faster on every large board.
//!
//! Each row is a 16-bit lane, so a step sideways shifts every lane by a bit, and a step up or down
//! shifts the register by two bytes. But bytes shift only within a half: rows 0 to 7, or 8 to 15.
//!
//! SAFETY, for every block here: the type is private and only `run` hands it out, so
//! AVX2 is present; and any bits make a valid register or array of integers.

use super::{Job, Text, Tile, Words};
use crate::grid::Grid;
use std::arch::x86_64::*;
use std::mem::transmute;

/// Runs the job in code that is compiled for AVX2.
///
/// # Safety
/// The processor must have AVX2 and POPCNT.
#[target_feature(enable = "avx2,popcnt")]
pub unsafe fn run<A, J: Job<A>>(job: J, argument: A) -> J::Output {
    job.run::<Avx2>(argument)
}

/// The tile. It is packed, so that a function that keeps one need not align its stack first.
#[derive(Clone, Copy)]
#[repr(C, packed(8))]
struct Avx2(__m256i);

/// The set moved eight rows up, and eight down, which brings each half beside the other.
#[inline(always)]
fn halves(Avx2(set): Avx2) -> [__m256i; 2] {
    // Each hex digit chooses one half of the result: 0 or 1 is that half of the set, and 8 is zero.
    unsafe {
        [_mm256_permute2x128_si256(set, set, 0x81), _mm256_permute2x128_si256(set, set, 0x08)]
    }
}

impl Grid for Avx2 {
    #[inline(always)]
    fn and(self, other: Self) -> Self {
        unsafe { Self(_mm256_and_si256(self.0, other.0)) }
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        unsafe { Self(_mm256_or_si256(self.0, other.0)) }
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        unsafe { Self(_mm256_andnot_si256(other.0, self.0)) }
    }

    #[inline(always)]
    fn neighbours(self) -> Self {
        Self::union(self.moves())
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        // Asks whether all 32 bytes are zero. `_mm256_testz_si256` says that more plainly, but
        // newer compilers turn it into a chain of six instructions.
        unsafe { _mm256_movemask_epi8(_mm256_cmpeq_epi8(self.0, _mm256_setzero_si256())) == -1 }
    }
}

impl Tile for Avx2 {
    #[inline(always)]
    fn from_words(words: Words) -> Self {
        unsafe { transmute(words) }
    }

    #[inline(always)]
    fn words(self) -> Words {
        unsafe { transmute(self) }
    }

    /// Compares 32 bytes at a time, which are two rows, and takes a bit from each.
    #[inline(always)]
    fn matching(text: &Text, symbol: u8) -> Self {
        let mut words = [0; 4];
        unsafe {
            let pairs_of_rows: [__m256i; 8] = transmute(*text);
            for (pair, &rows) in pairs_of_rows.iter().enumerate() {
                let equal = _mm256_cmpeq_epi8(rows, _mm256_set1_epi8(symbol as i8));
                let bits = u64::from(_mm256_movemask_epi8(equal) as u32);
                // Whole words are built, since a tile that is stored in halves of words is slow to
                // load.
                words[pair / 2] |= bits << (pair % 2 * 32);
            }
        }
        Self::from_words(words)
    }

    /// Shifts each row by a bit, or all rows by two bytes.
    #[inline(always)]
    fn moves(self) -> [Self; 4] {
        let [raised, lowered] = halves(self);
        unsafe {
            [
                Self(_mm256_srli_epi16(self.0, 1)),
                Self(_mm256_slli_epi16(self.0, 1)),
                // Each half takes the row that it lacks from the other.
                Self(_mm256_alignr_epi8(raised, self.0, 2)),
                Self(_mm256_alignr_epi8(self.0, lowered, 14)),
            ]
        }
    }

    /// Shifts an outer column or row to the opposite edge, which drops all the others.
    #[inline(always)]
    fn spills(self) -> [Self; 4] {
        let [raised, lowered] = halves(self);
        unsafe {
            [
                Self(_mm256_slli_epi16(self.0, 15)),
                Self(_mm256_srli_epi16(self.0, 15)),
                Self(_mm256_slli_si256(lowered, 14)),
                Self(_mm256_srli_si256(raised, 14)),
            ]
        }
    }
}
