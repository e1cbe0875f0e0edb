//! Notices a generator that hardly depends on its seed.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, RandomState};
use std::sync::{Mutex, PoisonError};

/// One that goes by the clock gives a new input only every second.
const RUNS_PER_INPUT: usize = 10;

#[derive(Default)]
pub struct Variety {
    hasher: RandomState,
    /// The hash of the input, by its number in the run.
    inputs: Mutex<HashMap<usize, u64>>,
}

impl Variety {
    pub fn record(&self, index: usize, input: &str) {
        let hash = self.hasher.hash_one(input);
        self.inputs.lock().unwrap_or_else(PoisonError::into_inner).insert(index, hash);
    }

    /// What the generator did, if it repeated itself much.
    pub fn lack(&self) -> Option<String> {
        let inputs = self.inputs.lock().unwrap_or_else(PoisonError::into_inner);
        match (inputs.values().collect::<HashSet<_>>().len(), inputs.len()) {
            (1, runs @ 2..) => Some(format!("gave the same input for all {runs} seeds")),
            (kinds, runs) if kinds * RUNS_PER_INPUT < runs => {
                Some(format!("gave only {kinds} different inputs for {runs} seeds"))
            }
            _ => None,
        }
    }
}
