//! Ways to make a board simpler: fewer lines, players, castles and walls, and lower speeds.

use super::reference::{castle, Board};
use std::ops::Range;

enum Edit {
    DropRows(Range<usize>),
    DropColumns(Range<usize>),
    /// A shorter way often fails only with speeds that are lower to match.
    DropRowAndSlow(usize),
    DropColumnAndSlow(usize),
    /// The castles of the seat become this symbol.
    DropPlayer(usize, u8),
    SetSpeed(usize, usize),
    Clear(Range<usize>),
    WallInCastle(usize),
}

pub fn reduction(board: Board, index: usize) -> Option<Board> {
    let edit = edits(&board).nth(index)?;
    Some(apply(board, edit))
}

fn edits(board: &Board) -> impl Iterator<Item = Edit> + '_ {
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
    let cells = 0..board.cells.len();
    (lines.into_iter().map(|line| line.1))
        .chain(seats.flat_map(|seat| b".#".map(|symbol| Edit::DropPlayer(seat, symbol))))
        .chain(slower)
        .chain(fine_lines.into_iter().map(|line| line.1))
        .chain((0..height).filter(move |_| height > 1).map(Edit::DropRowAndSlow))
        .chain((0..width).filter(move |_| width > 1).map(Edit::DropColumnAndSlow))
        .chain(pieces(cells.len()).map(Edit::Clear))
        .chain(cells.filter(|&cell| board.cells[cell].is_ascii_digit()).map(Edit::WallInCastle))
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
        Edit::DropRowAndSlow(row) => {
            board.speeds.iter_mut().for_each(|speed| *speed = (*speed - 1).max(1));
            return apply(board, Edit::DropRows(row..row + 1));
        }
        Edit::DropColumnAndSlow(column) => {
            return apply(board.transposed(), Edit::DropRowAndSlow(column)).transposed()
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
    }
    board
}
