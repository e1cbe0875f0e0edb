//! What std leaves out on Unix: CPU time, memory, limits, signals and process groups.

use super::watch::Usage;
use crate::judges::Limits;
use crate::text::number_after;
use std::ffi::{c_int, c_long, OsStr};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;
use std::{env, fs, io, thread};

/// A shell's ways to say that a command is not executable, or not there.
pub const CANNOT_START: &[i32] = &[126, 127];

pub const CAN_SUPERVISE_AGAIN: bool = true;

pub(super) const P_PID: c_int = 1;
pub(super) const WEXITED: c_int = 4;
pub(super) const WNOWAIT: c_int = if cfg!(target_os = "macos") { 0x20 } else { 0x100_0000 };
const RLIMIT_CPU: c_int = 0;
const RLIMIT_STACK: c_int = 3;
const SIGHUP: c_int = 1;
const SIGINT: c_int = 2;
const SIGKILL: c_int = 9;
const SIGTERM: c_int = 15;
const SIGXCPU: c_int = 24;

/// `rlim_t`: a word in glibc and Android, and 64 bits elsewhere, 32-bit musl included.
#[cfg(any(target_env = "gnu", target_os = "android"))]
type Limit = std::ffi::c_ulong;
#[cfg(not(any(target_env = "gnu", target_os = "android")))]
type Limit = u64;

/// A little under 1 GiB, which programs choose for a thread: the tracer must tell the two apart.
const LARGEST_STACK: u64 = (1 << 30) - (192 << 10);
/// For an executable that is still open for writing.
const MOST_WAITS: usize = 500;
const WAIT: Duration = Duration::from_millis(10);

extern "C" {
    pub(super) fn waitid(kind: c_int, process: u32, facts: *mut [u64; 16], options: c_int)
        -> c_int;
    fn wait4(process: c_int, status: *mut c_int, options: c_int, usage: *mut [c_long; 36])
        -> c_int;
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

pub fn shell(line: &OsStr) -> Command {
    let mut command = Command::new("sh");
    command.arg("-c").arg(line);
    command
}

/// Waits until a group's leader has ended. It is not reaped, so its id passes to no other process.
pub fn wait_for_end(leader: &mut Child) -> io::Result<()> {
    // SAFETY: the array has the size of a `siginfo_t`.
    retry(|| unsafe { waitid(P_PID, leader.id(), &mut [0; 16], WEXITED | WNOWAIT) })
}

/// Whether the system's limit on CPU time ended it. On a busy virtual machine, the clock of that
/// limit may run ahead of the one that we read.
pub fn has_run_out_of_time(status: ExitStatus) -> bool {
    status.signal() == Some(SIGXCPU)
}

/// Makes a system call again for as long as a signal interrupts it.
pub fn retry(mut call: impl FnMut() -> c_int) -> io::Result<()> {
    while call() < 0 {
        let error = io::Error::last_os_error();
        if error.kind() != io::ErrorKind::Interrupted {
            return Err(error);
        }
    }
    Ok(())
}

/// A program and its children, which are stopped when this is dropped. It is the leader's id.
pub struct Group(u32);

impl Group {
    /// The stack may grow to the memory limit, as on the judges. The limit on CPU time is only for
    /// a system on which `current_usage` sees nothing.
    pub fn start(command: &mut Command, limits: Limits) -> io::Result<(Child, Group)> {
        let stack = limits.memory.min(LARGEST_STACK);
        let seconds = limits.time.as_secs() + 2;
        let set_limits = move || {
            for (resource, wanted) in [(RLIMIT_STACK, stack), (RLIMIT_CPU, seconds)] {
                let mut limits = [0; 2];
                // SAFETY: the array is a `struct rlimit`.
                unsafe {
                    getrlimit(resource, &mut limits);
                    setrlimit(resource, &[limits[1].min(wanted as Limit), limits[1]]);
                }
            }
            Ok(())
        };
        // SAFETY: the closure makes only system calls that are allowed between fork and exec.
        unsafe { command.pre_exec(set_limits) }.process_group(0);
        // A file that the judge has just copied is busy until each child that it forked meanwhile
        // has started.
        let is_busy = |error: &io::Error| error.kind() == io::ErrorKind::ExecutableFileBusy;
        let mut waits = 0..MOST_WAITS;
        let child = loop {
            match command.spawn() {
                Err(error) if is_busy(&error) && waits.next().is_some() => thread::sleep(WAIT),
                spawned => break spawned?,
            }
        };
        let group = Group(child.id());
        Ok((child, group))
    }

    pub fn stop(&self) {
        // SAFETY: `kill` touches no memory. The group is still the one that `start` made, since
        // only `finish` reaps its leader.
        unsafe { kill(-(self.0 as c_int), SIGKILL) };
    }

    /// What the running processes use, where `/proc` tells.
    pub fn current_usage(&self) -> Usage {
        let mut usage = Usage::default();
        let mut unread = vec![self.0.to_string()];
        while let Some(process) = unread.pop() {
            let folder = Path::new("/proc").join(process);
            let Ok(threads) = fs::read_dir(folder.join("task")) else { continue };
            let mut memory = None;
            for thread in threads.flatten().map(|thread| thread.path()) {
                // A main thread that has ended before the others no longer tells.
                memory = memory.or_else(|| status_bytes(&thread, "VmRSS:"));
                // Running or waiting for a core, or waiting for a disk.
                usage.is_awake |= stat(&thread).first().is_some_and(|state| "RD".contains(state));
                unread.extend(read(&thread, "children").split_whitespace().map(String::from));
            }
            // Its own and its ended children's time, in hundredths of a second.
            let ticks: u64 =
                stat(&folder).iter().skip(11).take(4).flat_map(|field| field.parse::<u64>()).sum();
            usage.cpu += Duration::from_millis(10 * ticks);
            // The largest process counts, as it does in `finish`.
            usage.memory = usage.memory.max(memory);
        }
        usage
    }

    /// Stops what is left, once the leader has ended. Gives how that ended, and what it used.
    pub fn finish(self, leader: Child) -> io::Result<(ExitStatus, Usage)> {
        drop(self);
        let mut status = 0;
        let mut words = [0; 36];
        // SAFETY: the array is twice the size of a `struct rusage`.
        retry(|| unsafe { wait4(leader.id() as c_int, &mut status, 0, &mut words) })?;
        let [user_seconds, user_micros, system_seconds, system_micros, peak, ..] = words;
        // On macOS, microseconds fill half their word, and memory is in bytes.
        let micros = u64::from(user_micros as u32 + system_micros as u32);
        let unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
        let seconds = Duration::from_secs((user_seconds + system_seconds) as u64);
        let cpu = seconds + Duration::from_micros(micros);
        let usage = Usage { cpu, memory: Some(peak as u64 * unit), is_awake: false };
        Ok((ExitStatus::from_raw(status), usage))
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        self.stop();
    }
}

/// A file of `/proc`, or nothing if its process has gone.
pub fn read(folder: &Path, name: &str) -> String {
    String::from_utf8_lossy(&fs::read(folder.join(name)).unwrap_or_default()).into()
}

/// The amount of memory that stands after `key` in a thread's status.
pub fn status_bytes(thread: &Path, key: &str) -> Option<u64> {
    let kibibytes = number_after(key, &read(thread, "status"))?;
    Some(kibibytes << 10)
}

/// The fields after the program's name, which may hold spaces.
fn stat(folder: &Path) -> Vec<String> {
    let text = read(folder, "stat");
    text.rsplit(')').next().unwrap_or_default().split_whitespace().map(String::from).collect()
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

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    fn start(line: &str) -> (Child, Group) {
        Group::start(&mut shell(line.as_ref()), Limits::new(600, 256)).unwrap()
    }

    #[test]
    fn a_leader_keeps_its_id_until_its_group_has_been_stopped() {
        let (mut leader, group) = start("exit 3");
        wait_for_end(&mut leader).unwrap();
        assert_eq!(stat(&Path::new("/proc").join(leader.id().to_string()))[0], "Z");
        assert_eq!(group.finish(leader).unwrap().0.code(), Some(3));
    }

    #[test]
    fn a_program_that_wants_a_core_is_awake_and_one_that_sleeps_is_not() {
        for (line, is_awake) in [("while :; do :; done", true), ("exec sleep 600", false)] {
            let (leader, group) = start(line);
            // Either may first wait for a disk. Gives up only so that a test that fails ends.
            let mut looks = (0..6000).map(|_| {
                thread::sleep(Duration::from_millis(10));
                group.current_usage().is_awake
            });
            assert!(looks.any(|found| found == is_awake), "{line}");
            group.finish(leader).unwrap();
        }
    }
}
