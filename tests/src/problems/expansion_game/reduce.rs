//! Ways to make a board simpler: fewer lines, players, castles and walls, and lower speeds.

use super::generate;
use super::reference::{castle, Board};
use crate::random::Random;
use std::ops::Range;

const SMALL: usize = 36;

#[derive(Clone)]
enum Edit {
    DropRows(Range<usize>),
    DropColumns(Range<usize>),
    /// The castles of the seat become this symbol.
    DropPlayer(usize, u8),
    SetSpeed(usize, usize),
    Clear(Range<usize>),
    WallInCastle(usize),
    /// Swaps a castle with the empty cell above or before it.
    MoveCastle(usize, usize),
    /// Another board altogether, of at most `SMALL` cells.
    StartOver(usize),
}

/// Single edits come first. A board that they cannot reduce often yields to a pair of them,
/// such as a shorter way with a lower speed to match. If it stays large, the same fault is
/// looked for on small boards.
pub fn reduction(board: Board, index: usize) -> Option<Board> {
    let (height, width) = (board.height(), board.width);
    let columns = (0..width).filter(|_| width > 1).map(|x| Edit::DropColumns(x..x + 1));
    let rows = (0..height).filter(|_| height > 1).map(|y| Edit::DropRows(y..y + 1));
    let pairs = rows.chain(columns.clone()).flat_map(|line| {
        let slower = board.speeds.iter().enumerate().flat_map(|(seat, &speed)| {
            (speed.saturating_sub(2).max(1)..speed).map(move |it| Edit::SetSpeed(seat, it))
        });
        let is_row = matches!(line, Edit::DropRows(_));
        slower
            .chain(columns.clone().filter(move |_| is_row))
            .map(move |other| vec![other, line.clone()])
    });
    let others =
        (0..1500).filter(|_| height * width > SMALL).map(|stream| vec![Edit::StartOver(stream)]);
    let edits =
        single_edits(&board).map(|edit| vec![edit]).chain(pairs).chain(others).nth(index)?;
    Some(edits.into_iter().fold(board, apply))
}

fn single_edits(board: &Board) -> impl Iterator<Item = Edit> + '_ {
    let (height, width, seats) = (board.height(), board.width, 0..board.speeds.len());
    let mut lines: Vec<_> =
        pieces(height).map(|rows| (rows.len() * width, Edit::DropRows(rows))).collect();
    lines.extend(pieces(width).map(|columns| (columns.len() * height, Edit::DropColumns(columns))));
    lines.sort_by_key(|&(cells, _)| std::cmp::Reverse(cells));
    // On a large board there is time only for the bold cuts before the other kinds of edit.
    let fine_lines = lines.split_off(lines.len().min(60));
    let slower = seats.clone().flat_map(|seat| {
        let speed = board.speeds[seat];
        let lower = [1, board.cells.len(), speed / 2, speed - speed / 8, speed - 1];
        lower.into_iter().filter(move |&it| it < speed).map(move |it| Edit::SetSpeed(seat, it))
    });
    let castles = (0..board.cells.len()).filter(|&cell| board.cells[cell].is_ascii_digit());
    let moves = castles.clone().flat_map(move |cell| {
        let places =
            board.neighbours(cell).filter(move |&next| next < cell && board.cells[next] == b'.');
        places.map(move |next| Edit::MoveCastle(cell, next))
    });
    (lines.into_iter().map(|line| line.1))
        .chain(seats.flat_map(|seat| b".#".map(|symbol| Edit::DropPlayer(seat, symbol))))
        .chain(slower)
        .chain(fine_lines.into_iter().map(|line| line.1))
        .chain(pieces(board.cells.len()).map(Edit::Clear))
        .chain(castles.map(Edit::WallInCastle))
        .chain(moves)
}

/// Halves, quarters and so on of `0..length`, down to every pair and every single item.
fn pieces(length: usize) -> impl Iterator<Item = Range<usize>> {
    let sizes = (0..usize::BITS).rev().map(|power| 1 << power).filter(move |&size| size < length);
    sizes.flat_map(move |size: usize| {
        let starts = (0..length).step_by(if size == 2 { 1 } else { size });
        starts.map(move |start| start..length.min(start + size))
    })
}

fn apply(mut board: Board, edit: Edit) -> Board {
    match edit {
        Edit::DropRows(rows) => {
            drop(board.cells.drain(rows.start * board.width..rows.end * board.width))
        }
        Edit::DropColumns(columns) => {
            return apply(board.transposed(), Edit::DropRows(columns)).transposed()
        }
        Edit::DropPlayer(seat, symbol) => {
            board.speeds.remove(seat);
            for cell in board.cells.iter_mut().filter(|cell| **cell >= castle(seat)) {
                *cell = if *cell == castle(seat) { symbol } else { *cell - 1 };
            }
        }
        Edit::SetSpeed(seat, speed) => board.speeds[seat] = speed,
        Edit::Clear(cells) => board.cells[cells].fill(b'.'),
        Edit::WallInCastle(cell) => board.cells[cell] = b'#',
        Edit::MoveCastle(from, to) => board.cells.swap(from, to),
        Edit::StartOver(stream) => {
            let height = 3 + stream % 4;
            return generate::any((height, SMALL / height), &mut Random::new(0, stream));
        }
    }
    board
}
