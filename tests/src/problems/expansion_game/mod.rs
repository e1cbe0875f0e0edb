//! BOJ 16920, Codeforces 1105D.

mod draw;
pub mod generate;
mod reduce;
pub mod reference;
pub mod terrain;

use super::{Limits, Problem, Shape};
use crate::random::Random;
use crate::Result;
use common::input::Scanner;
use reference::Board;
use std::time::Duration;

const LONGEST_SIDE: usize = 1000;
const TOP_SPEED: usize = 1_000_000_000;

pub struct ExpansionGame;

impl Problem for ExpansionGame {
    fn name(&self) -> &'static str {
        "expansion-game"
    }

    /// Memory is that of Codeforces, the stricter judge.
    fn limits(&self) -> Limits {
        Limits { time: Duration::from_secs(2), memory: 256 << 20 }
    }

    fn tidy(&self, text: &str) -> Result<String> {
        let mut bytes = text.as_bytes();
        let mut scanner = Scanner::new(&mut bytes);
        let height = scanner.number("the number of rows", 10_000)?;
        let width = scanner.number("the number of columns", 10_000)?;
        let players = scanner.number("the number of players", 9)?;
        let speeds =
            (0..players).map(|_| scanner.number("a speed", TOP_SPEED)).collect::<Result<_>>()?;
        let symbols = &".#123456789"[..2 + players];
        let (legend, mut cells) = (format!("one of {symbols}"), Vec::new());
        for _ in 0..height {
            cells.extend(scanner.row(width, &legend, |cell| symbols.as_bytes().contains(&cell))?);
        }
        scanner.finish()?;
        Ok(Board { width, speeds, cells }.to_string())
    }

    fn check_promises(&self, input: &str) -> Result<()> {
        let board = Board::read(input);
        if board.width.max(board.height()) > LONGEST_SIDE {
            return Err(format!("a side is longer than {LONGEST_SIDE}"));
        }
        match board.scores().iter().position(|&castles| castles == 0) {
            Some(seat) => Err(format!("player {} has no castle", seat + 1)),
            None => Ok(()),
        }
    }

    fn answer(&self, input: &str) -> String {
        reference::answer(input)
    }

    fn reference_source(&self) -> &'static str {
        include_str!("reference.rs")
    }

    fn stress_count(&self) -> usize {
        4000
    }

    fn small_input(&self, index: usize, random: &mut Random) -> String {
        generate::small(index, random).to_string()
    }

    fn shapes(&self) -> &'static [Shape] {
        generate::SHAPES
    }

    fn reduction(&self, input: &str, index: usize) -> Option<String> {
        reduce::reduction(Board::read(input), index).map(|board| board.to_string())
    }

    fn draw(&self, input: &str) -> String {
        draw::game(Board::read(input))
    }
}
