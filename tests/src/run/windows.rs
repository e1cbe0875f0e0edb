//! Windows, where the judge keeps wall time and does not measure memory.

use super::supervisor::Usage;
use std::io;
use std::path::PathBuf;
use std::process::{Command, Stdio};

pub const SHELL: [&str; 2] = ["cmd", "/C"];

pub fn own_executable() -> io::Result<PathBuf> {
    std::env::current_exe()
}

pub fn final_usage() -> Usage {
    Usage::default()
}

pub fn current_usage(_: u32) -> Usage {
    Usage::default()
}

pub fn allow_stack(_: &mut Command, _: u64) {}

pub fn survive_signals() {}

/// Ctrl-C does not reach a new process group.
pub fn start_group(command: &mut Command) {
    const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
    std::os::windows::process::CommandExt::creation_flags(command, CREATE_NEW_PROCESS_GROUP);
}

pub fn stop_group(leader: u32) {
    let mut command = Command::new("taskkill");
    command.args(["/F", "/T", "/PID", &leader.to_string()]);
    let _ = command.stdout(Stdio::null()).stderr(Stdio::null()).status();
}
