//! What a running program uses, as its system tells.

use std::time::Duration;

#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub cpu: Duration,
    /// In bytes, if this system tells.
    pub memory: Option<u64>,
    /// Whether it is known to be working, or waiting for a core or for its supervisor.
    pub is_awake: bool,
}
