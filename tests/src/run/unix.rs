//! What std leaves out on Unix: CPU time, memory, stack size, signals and process groups.

use super::supervisor::Usage;
use std::ffi::{c_int, c_long};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, fs, io};

pub const SHELL: [&str; 2] = ["sh", "-c"];

const RUSAGE_CHILDREN: c_int = -1;
const RLIMIT_STACK: c_int = 3;
const SIGHUP: c_int = 1;
const SIGINT: c_int = 2;
const SIGKILL: c_int = 9;
const SIGTERM: c_int = 15;

/// `rlim_t`: a word in glibc and Android, and 64 bits elsewhere, 32-bit musl included.
#[cfg(any(target_env = "gnu", target_os = "android"))]
type Limit = std::ffi::c_ulong;
#[cfg(not(any(target_env = "gnu", target_os = "android")))]
type Limit = u64;

extern "C" {
    fn getrusage(who: c_int, usage: *mut [c_long; 36]) -> c_int;
    fn getrlimit(resource: c_int, limits: *mut [Limit; 2]) -> c_int;
    fn setrlimit(resource: c_int, limits: *const [Limit; 2]) -> c_int;
    fn kill(process: c_int, signal: c_int) -> c_int;
    fn signal(signal: c_int, handler: extern "C" fn(c_int)) -> usize;
}

/// On Linux this stays valid when a build replaces the file during a run.
pub fn own_executable() -> io::Result<PathBuf> {
    let link = Path::new("/proc/self/exe");
    if link.exists() {
        return Ok(link.into());
    }
    env::current_exe()
}

/// The CPU time and peak memory of the children that have ended.
pub fn final_usage() -> Usage {
    let mut words = [0; 36];
    // SAFETY: the array is twice the size of a `struct rusage`.
    if unsafe { getrusage(RUSAGE_CHILDREN, &mut words) } != 0 {
        return Usage::default();
    }
    let [user_seconds, user_micros, system_seconds, system_micros, peak, ..] = words;
    // On macOS, microseconds fill half their word, and memory is in bytes.
    let micros = u64::from(user_micros as u32 + system_micros as u32);
    let unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
    let seconds = Duration::from_secs((user_seconds + system_seconds) as u64);
    let cpu = Some(seconds + Duration::from_micros(micros));
    Usage { cpu, memory: Some(peak as u64 * unit), is_awake: false }
}

/// What a running process and its descendants use, where `/proc` tells.
pub fn current_usage(process: u32) -> Usage {
    let (mut usage, mut unread) = (Usage::default(), vec![process.to_string()]);
    while let Some(process) = unread.pop() {
        let folder = Path::new("/proc").join(process);
        let Ok(threads) = fs::read_dir(folder.join("task")) else { continue };
        for thread in threads.flatten().map(|thread| thread.path()) {
            // Running or waiting for a core, or waiting for a disk.
            usage.is_awake |= stat(&thread).first().is_some_and(|state| "RD".contains(state));
            unread.extend(read(&thread, "children").split_whitespace().map(String::from));
        }
        // Its own and its ended children's time, in hundredths of a second.
        let ticks: u64 =
            stat(&folder).iter().skip(11).take(4).flat_map(|it| it.parse::<u64>()).sum();
        *usage.cpu.get_or_insert_default() += Duration::from_millis(10 * ticks);
        let status = read(&folder, "status");
        let resident = status.split("VmRSS:").nth(1).and_then(|it| it.split_whitespace().next());
        // The largest process counts, as it does in `final_usage`.
        usage.memory =
            usage.memory.max(resident.and_then(|it| it.parse().ok()).map(|it: u64| it << 10));
    }
    usage
}

fn read(folder: &Path, name: &str) -> String {
    String::from_utf8_lossy(&fs::read(folder.join(name)).unwrap_or_default()).into()
}

/// The fields after the program's name, which may hold spaces.
fn stat(folder: &Path) -> Vec<String> {
    let text = read(folder, "stat");
    text.rsplit(')').next().unwrap_or_default().split_whitespace().map(String::from).collect()
}

/// Lets the stack grow to `bytes`, as judges do, or as far as the system allows.
pub fn allow_stack(command: &mut Command, bytes: u64) {
    let mut limits = [0; 2];
    // SAFETY: the array is a `struct rlimit`. The closure makes one system call, which is
    // allowed between fork and exec.
    unsafe {
        if getrlimit(RLIMIT_STACK, &mut limits) == 0 {
            limits[0] = limits[1].min(bytes as Limit);
            command.pre_exec(move || {
                setrlimit(RLIMIT_STACK, &limits);
                Ok(())
            });
        }
    }
}

/// For a helper that must clean up after the judge, even if both get the same signal.
pub fn survive_signals() {
    // Unlike an ignored signal, a handler is not passed on to the programs that we start.
    extern "C" fn carry_on(_: c_int) {}
    for number in [SIGHUP, SIGINT, SIGTERM] {
        // SAFETY: the handler does nothing.
        unsafe { signal(number, carry_on) };
    }
}

pub fn start_group(command: &mut Command) {
    command.process_group(0);
}

pub fn stop_group(leader: u32) {
    // SAFETY: `kill` touches no memory, and the group is the one that `start_group` made.
    unsafe { kill(-(leader as c_int), SIGKILL) };
}
