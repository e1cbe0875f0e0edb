//! Each day, ripe tomatoes ripen their four neighbours. After how many days are all ripe?
//! <https://www.acmicpc.net/problem/7576>
//!
//! A day is one step of a frontier that starts on every ripe tomato. The time is O(N·M).

use common::board::{Board, UNTIL_STUCK};
use common::input::{self, Result, Scanner};

const HELP: &str = "\
Prints the days until every tomato is ripe, or -1. Standard input:
  M N: columns and rows (up to 10000)
  N rows of M values: 1 ripe, 0 unripe, -1 empty";

const RIPE: i8 = 1;
const UNRIPE: i8 = 0;
const EMPTY: i8 = -1;

fn main() {
    input::run(HELP, solve);
}

pub fn solve(scanner: &mut Scanner) -> Result<String> {
    let width = scanner.number("the number of columns", 10_000)?;
    let height = scanner.number("the number of rows", 10_000)?;
    let (mut values, mut ripe) = (Vec::new(), Vec::new());
    for cell in 0..height * width {
        values.push(scanner.integer("a value", EMPTY..=RIPE)?);
        if values[cell] == RIPE {
            ripe.push((cell / width, cell % width));
        }
    }
    scanner.finish()?;

    let is_unripe = |row: usize, column: usize| values[row * width + column] == UNRIPE;
    let mut board = Board::from_cells(height, width, is_unripe);
    let mut frontier = board.start_at(&ripe);
    let days = board.spread(&mut frontier, UNTIL_STUCK);
    let tomatoes = values.iter().filter(|&&value| value != EMPTY).count();
    Ok(if frontier.cells_taken() == tomatoes { days.to_string() } else { "-1".to_string() })
}
