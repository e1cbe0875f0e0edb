//! Running a process under limits. Nothing here knows a language or a verdict.

pub mod budget;
pub mod environment;
pub mod launch;
pub mod report;
pub mod request;
pub mod scratch;
pub mod supervisor;

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "windows.rs")]
pub mod system;

mod streams;
mod usage;
mod watch;
mod wire;
