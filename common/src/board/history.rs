//! Refuses a frontier that is spread on another board than its own. The search does not need it.
//!
//! Clones share an era, and a board that is not alone in its era moves in a new one.

use std::iter::successors;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::Arc;

#[derive(Clone)]
pub struct History(Arc<Era>);

struct Era {
    number: u64,
    before: Option<Arc<Era>>,
}

impl History {
    pub fn after(before: Option<&History>) -> History {
        static ERAS: AtomicU64 = AtomicU64::new(0);
        let before = before.map(|history| history.0.clone());
        History(Arc::new(Era { number: ERAS.fetch_add(1, Relaxed), before }))
    }

    /// The number of an era that no other board has seen.
    pub fn now(&mut self) -> u64 {
        if Arc::strong_count(&self.0) > 1 {
            *self = History::after(Some(self));
        }
        self.0.number
    }

    /// Panics unless this history includes `last_move`. If the frontier `moves`, that is now.
    #[inline]
    pub fn follow(&mut self, last_move: &mut u64, moves: bool) {
        if *last_move != self.0.number || Arc::strong_count(&self.0) > 1 {
            self.adopt(last_move, moves);
        }
    }

    #[cold]
    fn adopt(&mut self, last_move: &mut u64, moves: bool) {
        let mut eras = successors(Some(&self.0), |era| era.before.as_ref());
        assert!(eras.any(|era| era.number == *last_move), "the frontier belongs to another board");
        if moves {
            *last_move = self.now();
        }
    }
}

impl Drop for Era {
    // Recursion would overflow the stack.
    fn drop(&mut self) {
        while let Some(Ok(mut era)) = self.before.take().map(Arc::try_unwrap) {
            self.before = era.before.take();
        }
    }
}
