//! Systems such as Windows, where the judge keeps time but does not measure memory.

use std::process::{Child, Command};

pub fn peak_memory() -> Option<u64> {
    None
}

pub fn current_memory(_: &Child) -> Option<u64> {
    None
}

pub fn allow_stack(_: &mut Command, _: u64) {}

pub fn start_group(_: &mut Command) {}

pub fn stop_group(_: &Child) {}
