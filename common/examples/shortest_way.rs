//! How many cells lie on the shortest way from a maze's first corner to its last?
//! <https://www.acmicpc.net/problem/2178>
//!
//! A frontier steps from the first corner until it has taken the last. The time is O(N·M).

use common::board::Builder;
use common::input::{self, Result, Scanner};

const HELP: &str = "\
Prints the cells on the shortest way from corner to corner, or -1. Standard input:
  N M: rows and columns (up to 10000)
  N rows of M cells, without spaces: 1 open, 0 blocked";

fn main() {
    input::run(HELP, solve);
}

pub fn solve(scanner: &mut Scanner) -> Result<String> {
    let height = scanner.number("the number of rows", 10_000)?;
    let width = scanner.number("the number of columns", 10_000)?;
    let mut builder = Builder::new(height, width, b'1', &[]);
    for _ in 0..height {
        builder.push_row(scanner.row(width, "0 or 1", |cell| cell == b'0' || cell == b'1')?);
    }
    scanner.finish()?;

    let (mut board, _) = builder.finish();
    if !board.is_free(0, 0) || !board.is_free(height - 1, width - 1) {
        return Ok("-1".to_string());
    }
    let mut frontier = board.start_at(&[(0, 0)]);
    let mut cells = 1;
    while board.is_free(height - 1, width - 1) {
        if board.spread(&mut frontier, 1) == 0 {
            return Ok("-1".to_string());
        }
        cells += 1;
    }
    Ok(cells.to_string())
}
