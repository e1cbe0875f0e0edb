//! The board after each round, by owner.

use super::reference::{spaced, Board};

const MOST_ROUNDS: u32 = 12;
const MOST_ROWS: usize = 40;
const MOST_COLUMNS: usize = 80;

pub fn game(mut board: Board) -> String {
    let mut taken_in = vec![0; board.cells.len()];
    board.play(|cell, round| taken_in[cell] = round);
    let last = taken_in.iter().copied().max().unwrap_or(0);
    let (rows, columns) = (board.height().div_ceil(MOST_ROWS), board.width.div_ceil(MOST_COLUMNS));

    let mut text = format!("Speeds: {}. A digit is that player's castle.\n", spaced(&board.speeds));
    if rows > 1 || columns > 1 {
        text += &format!("Abridged: one row in {rows} and one column in {columns} are shown.\n");
    }
    let mut rounds: Vec<u32> = (0..=last.min(MOST_ROUNDS)).collect();
    if last > MOST_ROUNDS {
        rounds =
            [0, 1, 2].into_iter().chain((1..=5).map(|fifth| 2 + (last - 2) * fifth / 5)).collect();
        text += &format!("Abridged: {} of {last} rounds are shown.\n", rounds.len() - 1);
    }
    for round in rounds {
        let symbol = |(&owner, &taken): (&u8, &u32)| if taken <= round { owner } else { b'.' };
        let frame = Board {
            cells: board.cells.iter().zip(&taken_in).map(symbol).collect(),
            speeds: board.speeds.clone(),
            ..board
        };
        let title = if round == 0 { "Start".to_string() } else { format!("After round {round}") };
        text += &format!("\n{title}: {}\n", spaced(&frame.scores()));
        for row in frame.cells.chunks(frame.width).step_by(rows) {
            let shown: String = row.iter().step_by(columns).map(|&cell| char::from(cell)).collect();
            text += &format!("  {shown}\n");
        }
    }
    text + &format!("\nNobody can take another cell. Answer: {}", spaced(&board.scores()))
}
