//! Players take turns spreading over a board. How many cells does each end with?
//! <https://www.acmicpc.net/problem/16920>, <https://codeforces.com/problemset/problem/1105/D>
//!
//! # Only the frontier moves
//! A castle that has had its turn has no empty neighbour left, and never gets one again. So a
//! turn is `speed` more levels of one breadth-first search that the player keeps all game long.
//! A player who is stuck stays stuck, and leaves the game.
//!
//! # Cost
//! Every step takes a cell or ends a player's game, so the time is O(N·M) whatever the speeds.
//! The board takes two bits a cell, and moves up to 256 cells at once.

use common::board::{Board, Builder, Frontier, UNTIL_STUCK};
use common::input::{self, Result, Scanner};

const HELP: &str = "\
Prints how many castles each player ends with. Standard input:
  N M P: rows and columns (up to 10000), players (up to 9)
  P speeds (1 to 1000000000)
  N rows of M cells: '.' empty, '#' wall, '1' to '9' a player's castle";

const LONGEST_SIDE: usize = 10_000;
const TOP_SPEED: usize = 1_000_000_000;
const CASTLES: &[u8] = b"123456789";

/// Someone who spreads by `speed` steps a turn.
pub struct Player {
    speed: usize,
    frontier: Frontier,
}

fn main() {
    input::run(HELP, solve);
}

/// The answer to the input, or the reason why that is no board.
pub fn solve(scanner: &mut Scanner) -> Result<String> {
    let (mut board, mut players) = parse(scanner)?;
    Ok(play(&mut board, &mut players))
}

/// The board, and the players in the order of their turns.
pub fn parse(scanner: &mut Scanner) -> Result<(Board, Vec<Player>)> {
    let height = scanner.number("the number of rows", LONGEST_SIDE)?;
    let width = scanner.number("the number of columns", LONGEST_SIDE)?;
    let player_count = scanner.number("the number of players", CASTLES.len())?;
    let mut speeds = Vec::new();
    for _ in 0..player_count {
        speeds.push(scanner.number("a speed", TOP_SPEED)?);
    }

    let legend = format!("'.', '#' or a castle from 1 to {}", player_count);
    // A byte below '1' wraps around to a large number, so one comparison checks both ends.
    let is_castle = |cell: u8| cell.wrapping_sub(b'1') < player_count as u8;
    // With `|` for `||` there is no branch, so a row is checked many cells at a time.
    let is_cell = |cell: u8| (cell == b'.') | (cell == b'#') | is_castle(cell);
    // Dots are free, each player's digit starts a frontier, and all else is wall.
    let mut builder = Builder::new(height, width, b'.', &CASTLES[..player_count]);
    for _ in 0..height {
        builder.push_row(scanner.row(width, &legend, is_cell)?);
    }
    scanner.finish()?;

    let (board, frontiers) = builder.finish();
    let players = speeds.into_iter().zip(frontiers);
    Ok((board, players.map(|(speed, frontier)| Player { speed, frontier }).collect()))
}

/// Plays the game to its end, and gives the scores.
pub fn play(board: &mut Board, players: &mut [Player]) -> String {
    // The players who are not stuck yet, and which of them moves next.
    let mut moving: Vec<&mut Player> = players.iter_mut().collect();
    let mut turn = 0;
    while moving.len() > 1 {
        let player = &mut moving[turn];
        // `spread` gives how many steps took a cell. Fewer than were asked for means stuck.
        if board.spread(&mut player.frontier, player.speed) == player.speed {
            turn += 1;
        } else {
            moving.remove(turn);
        }
        if turn == moving.len() {
            turn = 0;
        }
    }
    // With no rival left to move in between, the last player's turns run together.
    if let Some(last) = moving.pop() {
        board.spread(&mut last.frontier, UNTIL_STUCK);
    }

    let scores = players.iter().map(|player| player.frontier.cells_taken().to_string());
    scores.collect::<Vec<String>>().join(" ")
}
