//! Tells whether a board has seen all the moves of a frontier.
//!
//! A board's time moves on only when it is cloned, and no two boards ever show the same time.
//! So the usual case is one comparison.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

#[derive(Clone, Copy)]
pub struct Moment {
    board: u64,
    time: u64,
}

pub struct History {
    board: u64,
    time: AtomicU64,
    /// When this board was cloned from another, when that one was, and so on.
    cloned_at: Vec<Moment>,
}

fn tick() -> u64 {
    static CLOCK: AtomicU64 = AtomicU64::new(0);
    CLOCK.fetch_add(1, Relaxed)
}

impl History {
    pub fn new() -> History {
        let board = tick();
        History { board, time: AtomicU64::new(board), cloned_at: Vec::new() }
    }

    pub fn now(&self) -> Moment {
        Moment { board: self.board, time: self.time.load(Relaxed) }
    }

    /// Panics unless this history includes `last_move`. If the frontier `moves`, that is now.
    #[inline]
    pub fn follow(&mut self, last_move: &mut Moment, moves: bool) {
        if last_move.time != *self.time.get_mut() {
            self.adopt(last_move, moves);
        }
    }

    #[cold]
    fn adopt(&self, last_move: &mut Moment, moves: bool) {
        let is_later = |end: &Moment| end.board == last_move.board && end.time > last_move.time;
        let is_own = last_move.board == self.board || self.cloned_at.iter().any(is_later);
        assert!(is_own, "the frontier belongs to another board");
        if moves {
            *last_move = self.now();
        }
    }
}

impl Clone for History {
    fn clone(&self) -> History {
        let end = Moment { board: self.board, time: tick() };
        self.time.fetch_max(end.time, Relaxed);
        History { cloned_at: [&[end], &self.cloned_at[..]].concat(), ..History::new() }
    }
}
