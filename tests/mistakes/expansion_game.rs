//! Wrong solutions, one for each mistake that people make. The tests call them directly;
//! as a program, this file makes the mistake that the variable MISTAKE names.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::mem::take;

/// Gives `None` when it runs out of steps.
pub type Solution = fn(&mut Game) -> Option<()>;

pub const WRONG: &[(&str, Solution)] = &[
    ("straight-lines", |game| game.rounds(straight_lines)),
    ("search-per-castle", |game| game.rounds(search_per_castle)),
    ("turns-in-board-order", turns_in_board_order),
    ("depth-first", |game| game.rounds(depth_first)),
    ("heap-by-steps", heap_by_steps),
    ("one-castle-each", one_castle_each),
    ("manhattan-range", |game| game.rounds(manhattan_range)),
    ("speed-capped", speed_capped),
    ("waits-for-full-board", waits_for_full_board),
];

pub const SLOW: &[(&str, Solution)] = &[
    ("steps-on-empty-queue", |game| game.rounds(steps_on_empty_queue)),
    ("rescans-board", |game| game.rounds(rescans_board)),
    ("keeps-every-castle", |game| game.rounds(keeps_every_castle)),
];

pub const RIGHT: Solution = |game| game.rounds(right_turn);

fn main() {
    let name = std::env::var("MISTAKE").unwrap_or_default();
    let Some(&(_, solution)) = WRONG.iter().chain(SLOW).find(|known| known.0 == name) else {
        let names: Vec<&str> = WRONG.iter().chain(SLOW).map(|known| known.0).collect();
        eprintln!("set MISTAKE to one of:\n{}", names.join("\n"));
        std::process::exit(1);
    };
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    println!("{}", answer(solution, &input, usize::MAX).unwrap());
}

pub fn answer(solution: Solution, input: &str, steps_left: usize) -> Option<String> {
    let words: Vec<&str> = input.split_whitespace().collect();
    let number = |at: usize| words[at].parse::<usize>().unwrap();
    let (height, width, players) = (number(0), number(1), number(2));
    // A wall after each row, and a row of walls above and below.
    let rim = "#".repeat(width);
    let cells = format!("{rim}#{}#{rim}#", words[3 + players..].join("#")).into_bytes();
    let speeds = (3..3 + players).map(number).collect();
    let mut game = Game { height, width, speeds, cells, frontiers: Vec::new(), steps_left };
    game.frontiers = (0..players).map(|seat| game.castles(seat)).collect();
    solution(&mut game)?;
    let scores: Vec<String> =
        (0..players).map(|seat| game.castles(seat).len().to_string()).collect();
    Some(scores.join(" "))
}

pub struct Game {
    height: usize,
    width: usize,
    speeds: Vec<usize>,
    cells: Vec<u8>,
    frontiers: Vec<Vec<usize>>,
    steps_left: usize,
}

impl Game {
    fn spend(&mut self, steps: usize) -> Option<()> {
        self.steps_left = self.steps_left.checked_sub(steps)?;
        Some(())
    }

    fn castles(&self, seat: usize) -> Vec<usize> {
        (0..self.cells.len()).filter(|&cell| self.cells[cell] == b'1' + seat as u8).collect()
    }

    fn around(&self, cell: usize) -> [usize; 4] {
        [cell - 1, cell + 1, cell - self.width - 1, cell + self.width + 1]
    }

    fn claim(&mut self, seat: usize, cell: usize) -> bool {
        let is_empty = self.cells[cell] == b'.';
        if is_empty {
            self.cells[cell] = b'1' + seat as u8;
        }
        is_empty
    }

    /// Breadth-first search for a turn. Gives the last level.
    fn spread(&mut self, seat: usize, mut frontier: Vec<usize>) -> Option<Vec<usize>> {
        for _ in 0..self.speeds[seat] {
            self.spend(4 * frontier.len())?;
            let near: Vec<usize> = frontier.iter().flat_map(|&cell| self.around(cell)).collect();
            frontier = near.into_iter().filter(|&cell| self.claim(seat, cell)).collect();
            if frontier.is_empty() {
                break;
            }
        }
        Some(frontier)
    }

    fn rounds(&mut self, turn: Turn) -> Option<()> {
        self.rounds_in_order(turn, &(0..self.speeds.len()).collect::<Vec<_>>())
    }

    fn rounds_in_order(&mut self, turn: Turn, seats: &[usize]) -> Option<()> {
        while self.frontiers.iter().any(|frontier| !frontier.is_empty()) {
            for &seat in seats {
                let frontier = take(&mut self.frontiers[seat]);
                self.frontiers[seat] = turn(self, seat, frontier)?;
            }
        }
        Some(())
    }
}

/// From a seat and its frontier to its next frontier.
type Turn = fn(&mut Game, usize, Vec<usize>) -> Option<Vec<usize>>;

fn right_turn(game: &mut Game, seat: usize, frontier: Vec<usize>) -> Option<Vec<usize>> {
    game.spread(seat, frontier)
}

fn straight_lines(game: &mut Game, seat: usize, frontier: Vec<usize>) -> Option<Vec<usize>> {
    let mut taken = Vec::new();
    for (mut cell, way) in frontier.into_iter().flat_map(|cell| (0..4).map(move |way| (cell, way)))
    {
        for _ in 0..game.speeds[seat] {
            cell = game.around(cell)[way];
            if !game.claim(seat, cell) {
                break;
            }
            taken.push(cell);
        }
    }
    Some(taken)
}

fn search_per_castle(game: &mut Game, seat: usize, frontier: Vec<usize>) -> Option<Vec<usize>> {
    let levels = frontier.into_iter().map(|castle| game.spread(seat, vec![castle]));
    Some(levels.collect::<Option<Vec<_>>>()?.concat())
}

fn turns_in_board_order(game: &mut Game) -> Option<()> {
    let mut seats: Vec<usize> = (0..game.speeds.len()).collect();
    seats.sort_by_key(|&seat| game.frontiers[seat][0]);
    game.rounds_in_order(right_turn, &seats)
}

/// Marks each cell on first sight, while `may_take` allows it its origin and depth.
fn wander(
    game: &mut Game,
    seat: usize,
    frontier: Vec<usize>,
    may_take: impl Fn(usize, usize, usize) -> bool,
) -> Vec<usize> {
    let (mut stack, mut taken): (Vec<_>, _) =
        (frontier.iter().map(|&cell| (cell, cell, 0)).collect(), Vec::new());
    while let Some((cell, origin, depth)) = stack.pop() {
        if depth == 0 || may_take(cell, origin, depth) && game.claim(seat, cell) {
            taken.extend((depth > 0).then_some(cell));
            stack.extend(game.around(cell).map(|next| (next, origin, depth + 1)));
        }
    }
    taken
}

fn depth_first(game: &mut Game, seat: usize, frontier: Vec<usize>) -> Option<Vec<usize>> {
    let speed = game.speeds[seat];
    Some(wander(game, seat, frontier, |_, _, depth| depth <= speed))
}

fn manhattan_range(game: &mut Game, seat: usize, frontier: Vec<usize>) -> Option<Vec<usize>> {
    let (speed, row) = (game.speeds[seat], game.width + 1);
    Some(wander(game, seat, frontier, |a, b, _| {
        (a / row).abs_diff(b / row) + (a % row).abs_diff(b % row) <= speed
    }))
}

fn heap_by_steps(game: &mut Game) -> Option<()> {
    let castles = game
        .frontiers
        .iter()
        .enumerate()
        .flat_map(|(seat, cells)| cells.iter().map(move |&cell| (0, seat, cell)));
    let mut heap: BinaryHeap<_> = castles.map(Reverse).collect();
    while let Some(Reverse((steps, seat, cell))) = heap.pop() {
        let taken = game.around(cell).into_iter().filter(|&next| game.claim(seat, next));
        heap.extend(taken.map(|next| Reverse((steps + 1, seat, next))));
    }
    Some(())
}

fn one_castle_each(game: &mut Game) -> Option<()> {
    game.frontiers.iter_mut().for_each(|frontier| frontier.truncate(1));
    RIGHT(game)
}

fn speed_capped(game: &mut Game) -> Option<()> {
    game.speeds = game.speeds.iter().map(|&speed| speed.min(game.height + game.width)).collect();
    RIGHT(game)
}

fn waits_for_full_board(game: &mut Game) -> Option<()> {
    while game.cells.contains(&b'.') {
        game.spend(game.cells.len())?;
        RIGHT(game)?;
    }
    Some(())
}

fn steps_on_empty_queue(game: &mut Game, seat: usize, frontier: Vec<usize>) -> Option<Vec<usize>> {
    if frontier.is_empty() {
        (0..game.speeds[seat]).try_for_each(|_| game.spend(std::hint::black_box(1)))?;
    }
    game.spread(seat, frontier)
}

fn rescans_board(game: &mut Game, seat: usize, _: Vec<usize>) -> Option<Vec<usize>> {
    game.spend(game.cells.len())?;
    game.spread(seat, game.castles(seat))
}

/// The queue of castles only grows, until a turn takes nothing.
fn keeps_every_castle(game: &mut Game, seat: usize, castles: Vec<usize>) -> Option<Vec<usize>> {
    let last = game.spread(seat, castles.clone())?;
    Some(if last.is_empty() { last } else { [castles, last].concat() })
}
