//! Breadth-first search that moves a whole level at a time.
//!
//! There is no queue: the next level is the last one's neighbours that are still free.

use crate::grid::Grid;

/// The last level reached, and the cells not reached yet. Iterating gives each next level.
///
/// ```
/// use common::{bfs::Search, cube::Cube};
///
/// let mut search = Search { frontier: Cube::cell(0, 0, 0), free: Cube::stack(&[0b10110; 5]) };
/// assert_eq!(search.step().layer(0), 0b00010);
/// assert_eq!(search.flood().layer(4), 0b00110);
/// ```
///
/// A level costs three operations of the grid. Nothing here panics.
pub struct Search<G> {
    /// The last level reached.
    pub frontier: G,
    /// The cells that may still be taken.
    pub free: G,
}

impl<G: Grid> Search<G> {
    /// Takes the next level, even if it is empty.
    #[inline(always)]
    pub fn step(&mut self) -> G {
        self.frontier = self.frontier.neighbours().and(self.free);
        self.free = self.free.minus(self.frontier);
        self.frontier
    }

    /// Takes all the remaining levels, and gives their cells.
    #[inline(always)]
    pub fn flood(&mut self) -> G {
        let before = self.free;
        while !self.step().is_empty() {}
        before.minus(self.free)
    }
}

impl<G: Grid> Iterator for Search<G> {
    type Item = G;

    /// Takes the next level, until one is empty.
    #[inline(always)]
    fn next(&mut self) -> Option<G> {
        let level = self.step();
        (!level.is_empty()).then_some(level)
    }
}
