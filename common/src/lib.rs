//! Breadth-first search on grids, an input scanner, and an inliner that joins them to a
//! solver in one file. Start with [`board`], or with `examples/`.
//!
//! Every module but `inline` may end up in a submission, so it must compile with
//! rustc 1.63 in any edition. `docs/architecture.md` has the rules.

// A submission has its modules in this order, the search before the plumbing. The blank lines keep
// rustfmt from sorting them.
pub mod bfs;

pub mod grid;

pub mod cube;

pub mod board;

pub mod cells;

pub mod regions;

mod bits;

pub mod table;

pub mod spaced;

pub mod output;

pub mod input;

pub mod inline;

#[cfg(test)]
mod tests;
