//! What the solvers share, and the inliner that joins it to a solver in one file.
//!
//! Every module but `inline` may end up in a submission, so it must compile with
//! rustc 1.63 in any edition. `docs/architecture.md` has the rules.

// A submission has its modules in this order, which is the order to read them in.
pub mod grid;

pub mod bfs;
pub mod input;
pub mod tile;

#[cfg(target_arch = "x86_64")]
mod avx2;

pub mod inline;
