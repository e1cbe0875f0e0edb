//! Sets of grid cells, one bit a cell. `and`, `or` and `minus` are those of sets.

/// A set of cells in a box so small that each operation is a few instructions.
/// None of them panics.
///
/// ```
/// use common::{cube::Cube, grid::Grid};
///
/// let corner = Cube::cell(0, 0, 0);
/// assert!(corner.neighbours().meets(Cube::cell(0, 1, 0)));
/// assert!(corner.neighbours().and(corner).is_empty());
/// ```
pub trait Grid: Copy {
    /// The cells that are in both sets.
    fn and(self, other: Self) -> Self;
    /// The cells that are in either set.
    fn or(self, other: Self) -> Self;
    /// The cells that are not in `other`.
    fn minus(self, other: Self) -> Self;
    /// The cells of the box that are one step from a cell of the set.
    fn neighbours(self) -> Self;
    /// Whether it has no cell.
    fn is_empty(self) -> bool;

    /// Whether the sets share a cell.
    #[inline(always)]
    fn meets(self, other: Self) -> bool {
        !self.and(other).is_empty()
    }
}
