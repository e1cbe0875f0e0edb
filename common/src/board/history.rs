//! Catches a frontier that is spread on a board which has not seen all its moves.

use std::sync::atomic::{AtomicUsize, Ordering};

/// What a board has seen of its frontiers. A clone of the board remembers the same.
#[derive(Clone)]
pub struct History {
    board_id: usize,
    /// For each frontier, in the order in which they started, how often it has moved.
    moves: Vec<u64>,
}

/// What a frontier has done, in the terms of its board's `History`.
#[derive(Clone)]
pub struct Record {
    board_id: usize,
    frontier: usize,
    moves: u64,
}

impl History {
    /// For a board that is no clone of another.
    pub fn new() -> History {
        static BOARDS: AtomicUsize = AtomicUsize::new(0);
        History { board_id: BOARDS.fetch_add(1, Ordering::Relaxed), moves: Vec::new() }
    }

    /// Registers a new frontier.
    pub fn start(&mut self) -> Record {
        self.moves.push(0);
        Record { board_id: self.board_id, frontier: self.moves.len() - 1, moves: 0 }
    }

    /// Counts a move of `steps` steps. Panics unless the frontier's earlier moves were counted
    /// here.
    #[inline]
    pub fn count_move(&mut self, record: &mut Record, steps: usize) {
        match self.moves.get_mut(record.frontier) {
            Some(seen) if record.board_id == self.board_id && record.moves <= *seen => {
                *seen += u64::from(steps > 0);
                record.moves = *seen;
            }
            _ => panic!("the frontier belongs to another board"),
        }
    }
}
