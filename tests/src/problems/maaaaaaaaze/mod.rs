//! BOJ 16985.

// This file is a program too, so its `main` goes unused here.
#[allow(dead_code)]
#[path = "../../../mistakes/maaaaaaaaze.rs"]
pub mod catalogue;
pub mod diagnose;
mod draw;
pub mod generate;
pub mod reference;

use super::built_in::BuiltIn;
use crate::judges::{Judge, Limits, Listing};
use crate::Result;
use common::{input::Scanner, table};
use reference::{Maze, CELLS};

pub const MAZE: BuiltIn = BuiltIn {
    name: "maaaaaaaaze",
    listings: &[Listing::new(Judge::Boj, "16985", "Maaaaaaaaaze", Limits::new(2, 512))],
    tidy,
    // Any plates will do.
    check_promises: |_| Ok(()),
    answer: reference::answer,
    reference_source: include_str!("reference.rs"),
    small_input: |index, random| generate::any(index, random).to_string(),
    small_count: 2000,
    shapes: generate::SHAPES,
    reduction,
    draw: |input| draw::way(&Maze::read(input)),
    draw_round: None,
    largest_light_input: 0,
    why_small_input_is_slow: generate::EVERY_STACKING,
    diagnose: diagnose::mistake,
};

fn tidy(text: &str) -> Result<String> {
    let values = table::read(&mut Scanner::new(&mut text.as_bytes()), 25, 5, "01")?;
    Ok(Maze::read(&String::from_utf8_lossy(&values)).to_string())
}

/// A maze is simpler with fewer open cells: block a plate, a row or a cell.
fn reduction(input: &str, index: usize) -> Option<String> {
    let runs_of =
        |length: usize| (0..CELLS).step_by(length).map(move |start| start..start + length);
    let run = [25, 5, 1].into_iter().flat_map(runs_of).nth(index)?;
    let mut maze = Maze::read(input);
    maze.0.as_flattened_mut()[run].fill(false);
    Some(maze.to_string())
}
