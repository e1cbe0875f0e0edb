//! BOJ 16920, Codeforces 1105D.

mod advice;
mod bounds;
// This file is a program too, so its `main` goes unused here.
#[allow(dead_code)]
#[path = "../../../mistakes/expansion_game.rs"]
pub mod catalogue;
mod diagnose;
mod draw;
pub mod generate;
mod reduce;
pub mod reference;
mod shapes;
pub mod terrain;

use super::diagnosis::{Ask, Mistake, Reply};
use super::problem::{Problem, Shape};
use crate::judges::{Judge, Limits, Listing};
use crate::random::Random;
use crate::Result;
use bounds::{LONGEST_SIDE, TOP_SPEED};
use common::input::Scanner;
use reference::Board;

const LISTINGS: &[Listing] = &[
    Listing {
        judge: Judge::Boj, number: "16920", title: "확장 게임", limits: Limits::new(2, 512)
    },
    Listing {
        judge: Judge::Codeforces,
        number: "1105D",
        title: "Kilani and the Game",
        limits: Limits::new(2, 256),
    },
];

pub struct ExpansionGame;

impl Problem for ExpansionGame {
    fn name(&self) -> &'static str {
        "expansion-game"
    }

    fn listings(&self) -> &'static [Listing] {
        LISTINGS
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
        let (legend, mut cells) = (format!("'.', '#' or a castle from 1 to {players}"), Vec::new());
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
        shapes::ALL
    }

    fn reduction(&self, input: &str, index: usize) -> Option<String> {
        reduce::reduction(Board::read(input), index).map(|board| board.to_string())
    }

    fn draw(&self, input: &str) -> String {
        draw::game(Board::read(input))
    }

    fn draw_round(&self, input: &str, round: usize) -> Option<Result<String>> {
        Some(draw::round(Board::read(input), round))
    }

    fn is_light(&self, input: &str) -> bool {
        input.len() <= 20_000
    }

    fn why_small_input_is_slow(&self) -> &'static str {
        "This board is small, so a loop probably does not end when nobody can move, or counts up \
         to a speed, which may be 1,000,000,000."
    }

    fn diagnose(&self, _: &str, reply: &Reply, ask: Ask) -> Option<&'static Mistake> {
        let name = diagnose::mistake(reply, ask)?;
        advice::MISTAKES.iter().find(|mistake| mistake.name == name)
    }
}
