//! BOJ 16985.

mod draw;
pub mod generate;
pub mod reference;

use super::{Limits, Problem, Shape};
use crate::random::Random;
use crate::Result;
use common::input::{refusal, Scanner};
use reference::{Maze, CELLS};
use std::time::Duration;

pub struct Maaaaaaaaze;

impl Problem for Maaaaaaaaze {
    fn name(&self) -> &'static str {
        "maaaaaaaaze"
    }

    fn limits(&self) -> Limits {
        Limits { time: Duration::from_secs(2), memory: 512 << 20 }
    }

    fn tidy(&self, text: &str) -> Result<String> {
        let mut bytes = text.as_bytes();
        let (mut scanner, mut values) = (Scanner::new(&mut bytes), String::new());
        while values.len() < CELLS {
            match std::str::from_utf8(scanner.word(CELLS)?) {
                Ok(word) if !word.is_empty() && word.trim_matches(['0', '1']).is_empty() => {
                    values += word
                }
                _ => return Err(scanner.refuse_word("0 or 1")),
            }
        }
        if values.len() > CELLS {
            return Err(refusal(scanner.line(), "125 values", "more"));
        }
        scanner.finish()?;
        Ok(Maze::read(&values).to_string())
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
}
