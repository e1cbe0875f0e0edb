//! Breadth-first search on grids, an input scanner, and an inliner that joins them to a
//! solver in one file. Start with [`board`], or with `examples/`.
//!
//! Every module but `inline` may end up in a submission, so it must compile with
//! rustc 1.63 in any edition. `docs/architecture.md` has the rules.

// A submission has its modules in this order, which is the order to read them in.
// Each uses only modules that stand below it.
pub mod regions;

pub mod cells;

pub mod board;

mod bits;

pub mod cube;

pub mod bfs;

pub mod grid;

pub mod output;

pub mod spaced;

pub mod table;

pub mod input;

pub mod inline;

#[cfg(test)]
mod tests;
