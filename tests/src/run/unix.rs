//! What std leaves out on Linux and macOS: peak memory, stack size and process groups.

use std::ffi::{c_int, c_long, c_ulong};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};

const RUSAGE_CHILDREN: c_int = -1;
const RLIMIT_STACK: c_int = 3;
const SIGKILL: c_int = 9;

extern "C" {
    fn getrusage(who: c_int, usage: *mut [c_long; 36]) -> c_int;
    fn getrlimit(resource: c_int, limits: *mut [c_ulong; 2]) -> c_int;
    fn setrlimit(resource: c_int, limits: *const [c_ulong; 2]) -> c_int;
    fn kill(process: c_int, signal: c_int) -> c_int;
}

/// The most memory that a finished child has held, in bytes.
pub fn peak_memory() -> Option<u64> {
    let mut usage = [0; 36];
    // SAFETY: the array is twice the size of a `struct rusage`.
    let status = unsafe { getrusage(RUSAGE_CHILDREN, &mut usage) };
    // `ru_maxrss` follows two times of two words each.
    let unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
    (status == 0).then_some(usage[4] as u64 * unit)
}

/// The memory that a running child holds, in bytes, where `/proc` tells.
pub fn current_memory(child: &Child) -> Option<u64> {
    let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).ok()?;
    let kibibytes = status.split_once("VmRSS:")?.1.split_whitespace().next()?;
    Some(kibibytes.parse::<u64>().ok()? * 1024)
}

/// Lets the stack grow to `bytes`, as judges do, or as far as the system allows.
pub fn allow_stack(command: &mut Command, bytes: u64) {
    let mut limits = [0; 2];
    // SAFETY: the array is a `struct rlimit`. The closure makes one system call, which is
    // allowed between fork and exec.
    unsafe {
        if getrlimit(RLIMIT_STACK, &mut limits) == 0 {
            limits[0] = limits[1].min(bytes as c_ulong);
            command.pre_exec(move || {
                setrlimit(RLIMIT_STACK, &limits);
                Ok(())
            });
        }
    }
}

pub fn start_group(command: &mut Command) {
    command.process_group(0);
}

/// Stops whatever the program has left running, which could hold its pipes open.
pub fn stop_group(leader: &Child) {
    // SAFETY: `kill` touches no memory, and the group is the one that `start_group` made.
    unsafe { kill(-(leader.id() as c_int), SIGKILL) };
}
