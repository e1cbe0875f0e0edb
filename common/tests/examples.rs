//! The library's examples against a search that goes a cell at a time.

// The examples are programs too, so their `main` goes unused here.
#[allow(dead_code)]
#[path = "../examples/distances.rs"]
mod distances;
#[allow(dead_code)]
#[path = "../examples/fire.rs"]
mod fire;
#[allow(dead_code)]
#[path = "../examples/pictures.rs"]
mod pictures;
#[allow(dead_code)]
#[path = "../examples/ripening.rs"]
mod ripening;
#[allow(dead_code)]
#[path = "../examples/shortest_way.rs"]
mod shortest_way;

#[path = "../src/tests/plain.rs"]
mod plain;

use common::input::{Result, Scanner};
use plain::{Plain, Random};

fn solve(solver: fn(&mut Scanner) -> Result<String>, input: &str) -> Result<String> {
    solver(&mut Scanner::new(&mut input.as_bytes()))
}

fn boards(seed: u64) -> impl Iterator<Item = Plain> {
    (0..1000).map(move |index| Plain::any(40, &mut Random::new(seed, index)))
}

fn rows(board: &Plain, show: fn(&u8) -> &'static str) -> String {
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
        let mut ripe = board.showing(b'1');
        let days = board.spread(&mut ripe, b'1', usize::MAX) as isize;
        let expected = if board.cells.contains(&b'.') { -1 } else { days };
        assert_eq!(solve(ripening::solve, &input), Ok(expected.to_string()), "\n{input}");
    }
    assert_eq!(solve(ripening::solve, "2 1\n0 0").unwrap(), "-1");
    assert_eq!(solve(ripening::solve, "2 1\n-1 -1").unwrap(), "0");
    assert_eq!(solve(ripening::solve, "3 1 +1\n00 -0").unwrap(), "2");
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
            length += board.spread(&mut level, b'#', 1) as isize;
        }
        let expected = if level.is_empty() { -1 } else { length };
        assert_eq!(solve(shortest_way::solve, &input), Ok(expected.to_string()), "\n{input}");
    }
}

/// Keeps one castle of player 1, and makes the others free.
fn only_castle(board: &mut Plain) -> usize {
    let castles = board.showing(b'1');
    castles.iter().for_each(|&cell| board.cells[cell] = b'.');
    board.cells[castles[castles.len() / 2]] = b'1';
    castles[castles.len() / 2]
}

/// Each cell's steps from the nearest of `starts`, over the cells that are `open`.
fn steps_from(
    board: &Plain,
    starts: &[usize],
    is_open: impl Fn(usize, usize) -> bool,
) -> Vec<Option<usize>> {
    let mut steps = vec![None; board.cells.len()];
    let mut queue: std::collections::VecDeque<_> = starts.iter().map(|&cell| (cell, 0)).collect();
    while let Some((cell, count)) = queue.pop_front() {
        if steps[cell].is_none() && (count == 0 || is_open(cell, count)) {
            steps[cell] = Some(count);
            queue.extend(board.neighbours(cell).map(|next| (next, count + 1)));
        }
    }
    steps
}

#[test]
fn distances() {
    for mut board in boards(3) {
        let goal = only_castle(&mut board);
        let values = rows(&board, |cell| match cell {
            b'.' => "1 ",
            b'1' => "2 ",
            _ => "0 ",
        });
        let input = format!("{} {}\n{values}", board.height(), board.width);
        let steps = steps_from(&board, &[goal], |cell, _| board.cells[cell] == b'.');
        let show = |(steps, &cell): (&Option<usize>, &u8)| {
            steps.map_or(if cell == b'.' { "-1" } else { "0" }.to_string(), |it| it.to_string())
        };
        let words: Vec<String> = steps.iter().zip(&board.cells).map(show).collect();
        let lines: Vec<String> = words.chunks(board.width).map(|row| row.join(" ")).collect();
        assert_eq!(solve(distances::solve, &input), Ok(lines.join("\n")), "\n{input}");
    }
    assert_eq!(solve(distances::solve, "1 2\n2 2").unwrap_err(), "line 2: expected one 2, found 2");
}

#[test]
fn pictures() {
    for mut board in boards(4) {
        let values = rows(&board, |&cell| if cell == b'.' { "1 " } else { "0 " });
        let input = format!("{} {}\n{values}", board.height(), board.width);
        let mut sizes = Vec::new();
        while let Some(start) = board.cells.iter().position(|&cell| cell == b'.') {
            sizes.push(board.take_region(start).len());
        }
        let expected = format!("{}\n{}", sizes.len(), sizes.iter().max().unwrap_or(&0));
        assert_eq!(solve(pictures::solve, &input), Ok(expected), "\n{input}");
    }
}

/// Here the fire burns by itself, through the runner's cells too.
#[test]
fn fire() {
    for mut board in boards(5) {
        let runner = only_castle(&mut board);
        let cells = rows(&board, |cell| match cell {
            b'1' => "J",
            b'2' => "F",
            b'#' => "#",
            _ => ".",
        });
        let input = format!("{} {}\n{cells}", board.height(), board.width);
        let burns = steps_from(&board, &board.showing(b'2'), |cell, _| board.cells[cell] != b'#');
        let steps = steps_from(&board, &[runner], |cell, minute| {
            board.cells[cell] != b'#' && burns[cell].map_or(true, |from| minute < from)
        });
        let edge = (0..steps.len()).filter(|&cell| board.neighbours(cell).count() < 4);
        let expected = edge.filter_map(|cell| steps[cell]).min();
        let expected = expected.map_or("IMPOSSIBLE".to_string(), |steps| (steps + 1).to_string());
        assert_eq!(solve(fire::solve, &input), Ok(expected), "\n{input}");
    }
    assert_eq!(solve(fire::solve, "1 2\n.F").unwrap_err(), "line 2: expected one J, found 0");
}
