//! Keeps our own builds from deciding a verdict. A run's CPU time grows when it shares a core or
//! its caches with a compiler.

use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{PoisonError, RwLock};

/// Each compiler that runs holds it for reading.
static BUILDING: RwLock<()> = RwLock::new(());
static BUILDS_ENDED: AtomicUsize = AtomicUsize::new(0);

pub fn while_building<T>(build: impl FnOnce() -> T) -> T {
    let _building = BUILDING.read().unwrap_or_else(PoisonError::into_inner);
    let built = build();
    BUILDS_ENDED.fetch_add(1, SeqCst);
    built
}

/// A run that `is_slow` beside a build is made again, alone.
pub fn undisturbed<T>(run: impl Fn() -> T, is_slow: impl Fn(&T) -> bool) -> T {
    let ended_before = BUILDS_ENDED.load(SeqCst);
    let first = run();
    if !is_slow(&first) {
        return first;
    }
    let _alone = BUILDING.write().unwrap_or_else(PoisonError::into_inner);
    if BUILDS_ENDED.load(SeqCst) == ended_before {
        first
    } else {
        run()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::cell::Cell;

    #[test]
    fn only_a_slow_run_beside_a_build_is_made_again() {
        for (is_slow, has_build, expected) in [(true, true, 2), (true, false, 1), (false, true, 1)]
        {
            let runs = Cell::new(0);
            let run = || {
                runs.set(runs.get() + 1);
                if has_build && runs.get() == 1 {
                    while_building(|| {});
                }
                runs.get()
            };
            assert_eq!(undisturbed(run, |_| is_slow), expected);
        }
    }
}
