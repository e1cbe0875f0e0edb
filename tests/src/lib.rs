//! The local judge. The commands know no problem by name.
//!
//! This library serves the `judge` program and the test suite; it is no public interface.

pub mod commands;
pub mod judges;
pub mod problems;
pub mod process;
pub mod random;

mod build;
mod catalog;
mod checkout;
mod fault;
mod judging;
mod languages;
mod parallel;
mod pipeline;
mod settings;
mod terminal;
mod text;
mod tree;

use fault::{Doubt, Fault};

/// A value, or a message for the user.
pub type Result<T, E = String> = std::result::Result<T, E>;

/// Turns an I/O error into a message about `path`.
fn about(path: &std::path::Path) -> impl Fn(std::io::Error) -> String + '_ {
    move |error| format!("{}: {error}", path.display())
}

/// Runs the README's example as a test.
#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
struct Readme;
