//! The library's examples against a search that goes a cell at a time.

use crate::harness::solve;
use crate::library::spread_plainly;
use crate::{ripening, shortest_way};
use judge::problems::expansion_game::{generate, reference::Board};
use judge::random::Random;

fn boards(seed: u64) -> impl Iterator<Item = Board> {
    (0..1000).map(move |index| {
        let random = &mut Random::new(seed, index);
        generate::any((random.within(1..=40), random.within(1..=40)), random)
    })
}

fn rows(board: &Board, show: fn(&u8) -> &'static str) -> String {
    let row = |row: &[u8]| row.iter().map(show).collect::<String>() + "\n";
    board.cells.chunks(board.width).map(row).collect()
}

#[test]
fn ripening() {
    for mut board in boards(1) {
        let values = rows(&board, |cell| match cell {
            b'.' => "0 ",
            b'1' => "1 ",
            _ => "-1 ",
        });
        let input = format!("{} {}\n{values}", board.width, board.height());
        let mut ripe = board.castles(0);
        let days = spread_plainly(&mut board, &mut ripe, b'1', usize::MAX) as isize;
        let expected = if board.cells.contains(&b'.') { -1 } else { days };
        assert_eq!(solve(ripening::solve, &input), Ok(expected.to_string()), "\n{input}");
    }
    assert_eq!(solve(ripening::solve, "2 1\n0 0").unwrap(), "-1");
    assert_eq!(solve(ripening::solve, "2 1\n-1 -1").unwrap(), "0");
}

#[test]
fn shortest_way() {
    for mut board in boards(2) {
        board.cells.iter_mut().filter(|cell| **cell != b'#').for_each(|cell| *cell = b'.');
        let cells = rows(&board, |&cell| if cell == b'.' { "1" } else { "0" });
        let input = format!("{} {}\n{cells}", board.height(), board.width);
        let (mut level, mut length) = (vec![0], 1);
        level.retain(|&start| std::mem::replace(&mut board.cells[start], b'#') == b'.');
        while !level.is_empty() && !level.contains(&(board.cells.len() - 1)) {
            length += spread_plainly(&mut board, &mut level, b'#', 1) as isize;
        }
        let expected = if level.is_empty() { -1 } else { length };
        assert_eq!(solve(shortest_way::solve, &input), Ok(expected.to_string()), "\n{input}");
    }
}
