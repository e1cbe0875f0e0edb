//! Compiling and running programs as a judge does.

pub mod checker;
pub mod compile;
pub mod error;
pub mod helper;
pub mod named_files;
pub mod program;
pub mod report;
pub mod sanitizer;
pub mod scratch;
pub mod submission;
pub mod supervisor;
pub mod verdict;

mod built;
mod cache;
mod comparison;
mod environment;
mod launch;
mod request;
mod streams;
mod tool;
mod usage;
mod watch;
mod wire;

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "windows.rs")]
mod system;
