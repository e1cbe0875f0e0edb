//! BOJ 16985.

// This file is a program too, so its `main` goes unused here.
#[allow(dead_code)]
#[path = "../../../mistakes/maaaaaaaaze.rs"]
pub mod catalogue;
pub mod diagnose;
mod draw;
pub mod generate;
pub mod reference;

use super::diagnosis::{Ask, Mistake, Reply};
use super::problem::{Problem, Shape};
use crate::judges::{Judge, Limits, Listing};
use crate::random::Random;
use crate::Result;
use common::{input::Scanner, table};
use reference::{Maze, CELLS};

const LISTINGS: &[Listing] = &[Listing {
    judge: Judge::Boj,
    number: "16985",
    title: "Maaaaaaaaaze",
    limits: Limits::new(2, 512),
}];

pub struct Maaaaaaaaze;

impl Problem for Maaaaaaaaze {
    fn name(&self) -> &'static str {
        "maaaaaaaaze"
    }

    fn listings(&self) -> &'static [Listing] {
        LISTINGS
    }

    fn tidy(&self, text: &str) -> Result<String> {
        let values = table::read(&mut Scanner::new(&mut text.as_bytes()), 25, 5, "01")?;
        Ok(Maze::read(&String::from_utf8_lossy(&values)).to_string())
    }

    /// Any plates will do.
    fn check_promises(&self, _: &str) -> Result<()> {
        Ok(())
    }

    fn answer(&self, input: &str) -> String {
        reference::answer(input)
    }

    fn reference_source(&self) -> &'static str {
        include_str!("reference.rs")
    }

    fn stress_count(&self) -> usize {
        2000
    }

    fn small_input(&self, index: usize, random: &mut Random) -> String {
        generate::any(index, random).to_string()
    }

    fn shapes(&self) -> &'static [Shape] {
        generate::SHAPES
    }

    /// A maze is simpler with fewer open cells: block a plate, a row or a cell.
    fn reduction(&self, input: &str, index: usize) -> Option<String> {
        let mut runs = [25, 5, 1]
            .into_iter()
            .flat_map(|length| (0..CELLS).step_by(length).map(move |at| at..at + length));
        let mut maze = Maze::read(input);
        maze.0.as_flattened_mut()[runs.nth(index)?].fill(false);
        Some(maze.to_string())
    }

    fn draw(&self, input: &str) -> String {
        draw::way(&Maze::read(input))
    }

    fn why_small_input_is_slow(&self) -> &'static str {
        generate::EVERY_STACKING
    }

    fn diagnose(&self, input: &str, reply: &Reply, ask: Ask) -> Option<&'static Mistake> {
        diagnose::mistake(input, reply, ask)
    }
}
