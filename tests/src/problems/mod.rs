//! The problems that are built into the judge.

pub mod diagnosis;
pub mod expansion_game;
pub mod maaaaaaaaze;
pub mod shrink;

mod problem;

pub use problem::{Problem, Shape};

pub const ALL: &[&dyn Problem] = &[&expansion_game::ExpansionGame, &maaaaaaaaze::Maaaaaaaaze];
