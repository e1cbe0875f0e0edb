//! The problems that are built into the judge.

pub mod expansion_game;
pub mod maaaaaaaaze;
pub mod shrink;

mod built_in;

pub use built_in::{BuiltIn, Mistake, Reply, Shape};

pub const ALL: &[&BuiltIn] = &[&expansion_game::GAME, &maaaaaaaaze::MAZE];
