//! What the statement promises of a board.

pub const LONGEST_SIDE: usize = 1000;
pub const TOP_SPEED: usize = 1_000_000_000;
