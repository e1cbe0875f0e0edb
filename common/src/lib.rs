//! What the solvers share, and the inliner that joins it to a solver in one file.
//!
//! Every module but `inline` may end up in a submission, so it must compile with
//! rustc 1.63 in any edition. `docs/architecture.md` has the rules.

#[cfg(target_arch = "x86_64")]
mod avx2;
pub mod bfs;
pub mod grid;
pub mod inline;
pub mod input;
pub mod tile;
