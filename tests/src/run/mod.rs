//! Compiling and running programs as a judge does.

pub mod program;
pub mod scratch;
pub mod submission;
pub mod supervisor;
pub mod verdict;

#[cfg_attr(any(target_os = "linux", target_os = "macos"), path = "unix.rs")]
#[cfg_attr(not(any(target_os = "linux", target_os = "macos")), path = "other.rs")]
mod system;
