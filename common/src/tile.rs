//! Bare 16×16 tiles, for a solver that brings its own search. [`board`](crate::board) is simpler.
//!
//! Code that handles tiles must be `#[inline(always)]`, or it is compiled without AVX2.

use crate::bits::{processor::Processor, Job};
use crate::input::{Result, Scanner};
use std::marker::PhantomData;

#[allow(unused_imports)] // In a submission, nothing is exported.
pub use crate::bits::{portable::Portable, write_row, Text, Tile, SIDE};

/// A solver that works with any kind of tile.
///
/// ```
/// use common::input::{Result, Scanner};
/// use common::tile::{solve_fastest, Solver, Tile};
///
/// struct Neighbours;
///
/// impl Solver for Neighbours {
///     #[inline(always)]
///     fn solve<T: Tile>(scanner: &mut Scanner) -> Result<String> {
///         Ok(T::cell(scanner.number("a bit", 255)?).neighbours().count().to_string())
///     }
/// }
///
/// let answer = solve_fastest::<Neighbours>(&mut Scanner::new(&mut "17".as_bytes()));
/// assert_eq!(answer.unwrap(), "4");
/// ```
pub trait Solver {
    /// Gives the answer, or the reason for refusing the input.
    fn solve<T: Tile>(scanner: &mut Scanner) -> Result<String>;
}

/// Solves with the fastest tile that this processor has. Costs and panics are the solver's.
pub fn solve_fastest<S: Solver>(scanner: &mut Scanner) -> Result<String> {
    Processor::detect().run(Solve::<S>(PhantomData), scanner)
}

struct Solve<S>(PhantomData<S>);

impl<S: Solver> Job<&mut Scanner<'_>> for Solve<S> {
    type Output = Result<String>;

    #[inline(always)]
    fn run<T: Tile>(self, scanner: &mut Scanner) -> Result<String> {
        S::solve::<T>(scanner)
    }
}
