//! Stops a program just before its end, when `/proc` still tells the peak of its address space.
//!
//! A process that has ended has no such figure, and a look now and then misses a short run. Only
//! the thread that started the program may trace it.

use super::address_space::AddressSpace;
use super::messages::Reserved;
use super::system::{retry, waitid, P_PID, WEXITED, WNOWAIT};
use std::collections::HashSet;
use std::ffi::{c_int, c_long, c_ulong};
use std::io;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command};
use std::ptr;

const PTRACE_TRACEME: c_int = 0;
const PTRACE_CONT: c_int = 7;
const PTRACE_SETOPTIONS: c_int = 0x4200;
const PTRACE_GETEVENTMSG: c_int = 0x4201;
const PTRACE_GETSIGINFO: c_int = 0x4202;

/// The events at which a thread stops, beside its signals. The option for one is `1 << event`.
const EVENT_CLONE: c_int = 3;
const EVENT_EXEC: c_int = 4;
const EVENT_EXIT: c_int = 6;
const OPTIONS: c_int = 1 << EVENT_CLONE | 1 << EVENT_EXEC | 1 << EVENT_EXIT;
const NO_EVENT: c_int = 0;
const NO_SIGNAL: c_int = 0;

const P_ALL: c_int = 0;
const WNOHANG: c_int = 1;
const WSTOPPED: c_int = 2;
/// With this, `waitid` tells of threads too.
const WALL: c_int = 0x4000_0000;
const CLD_TRAPPED: c_int = 4;
const CLD_STOPPED: c_int = 5;

/// A `siginfo_t` that tells of a child, with room to spare.
#[repr(C)]
#[derive(Default)]
struct Change {
    _signal_and_error: [c_int; 2],
    code: c_int,
    _aligned_as_a_pointer: [usize; 0],
    thread: c_int,
    _user: c_int,
    /// For a stop: the signal in the lowest byte, and above it the event.
    status: c_int,
    _rest: [u64; 16],
}

extern "C" {
    fn ptrace(request: c_int, ...) -> c_long;
}

/// Has the program ask to be traced. Where the system forbids that, it just runs.
pub fn invite(command: &mut Command) {
    let ask = || {
        tell(PTRACE_TRACEME, 0, 0);
        Ok(())
    };
    // SAFETY: the closure makes one system call, which is allowed between fork and exec.
    unsafe { command.pre_exec(ask) };
}

/// Follows this process's only child to its end, and leaves it unreaped. Gives what it was
/// seen to reserve. The judge's files are all `within` one folder.
pub fn follow(leader: &Child, within: &Path) -> io::Result<Reserved> {
    let mut space = AddressSpace::new(within);
    let mut started = HashSet::new();
    loop {
        let Change { thread, code, .. } = wait(P_ALL, 0, WSTOPPED | WEXITED | WNOWAIT)?;
        let is_leader = thread as u32 == leader.id();
        if !matches!(code, CLD_TRAPPED | CLD_STOPPED) {
            if is_leader {
                return Ok(space.reserved());
            }
            wait(P_PID, thread, WEXITED)?;
            started.remove(&thread);
            continue;
        }
        // It may have been killed meanwhile, and then there is no stop to take.
        let Ok(stop) = wait(P_PID, thread, WSTOPPED | WNOHANG) else { continue };
        if stop.code != CLD_TRAPPED {
            continue;
        }
        let signal = match stop.status >> 8 {
            EVENT_EXIT => {
                space.look_before_the_end_of(thread);
                NO_SIGNAL
            }
            // Its maker waits until the new thread has been seen, or it might end the program first.
            EVENT_CLONE => {
                let made = thread_made_by(thread);
                let is_unseen = !started.contains(&made);
                if is_unseen && wait(P_PID, made, WSTOPPED | WEXITED | WNOWAIT).is_ok() {
                    space.note_new_thread(made);
                }
                NO_SIGNAL
            }
            EVENT_EXEC => {
                space.note_new_program(thread);
                NO_SIGNAL
            }
            // A thread's first signal comes from the tracing itself.
            NO_EVENT if started.insert(thread) => {
                tell(PTRACE_SETOPTIONS, thread, OPTIONS);
                if is_leader {
                    space.note_new_program(thread);
                } else {
                    space.note_new_thread(thread);
                }
                NO_SIGNAL
            }
            NO_EVENT if has_a_signal(thread) => stop.status,
            // The program has been stopped. Under a tracer not even SIGCONT resumes it, so the
            // guard will end it.
            NO_EVENT => continue,
            _ => NO_SIGNAL,
        };
        tell(PTRACE_CONT, thread, signal);
    }
}

fn wait(kind: c_int, thread: c_int, options: c_int) -> io::Result<Change> {
    let mut change = Change::default();
    let facts = ptr::from_mut(&mut change).cast();
    // SAFETY: a `Change` is larger than a `siginfo_t`, and any bytes are a valid one.
    retry(|| unsafe { waitid(kind, thread as u32, facts, options | WALL) })?;
    Ok(change)
}

/// For a request that takes a number. It fails only if the thread has been killed, or if tracing
/// is forbidden, and neither needs handling.
fn tell(request: c_int, thread: c_int, number: c_int) {
    // SAFETY: these requests take no pointer.
    unsafe { ptrace(request, thread, 0_usize, number as usize) };
}

/// For a thread that has stopped at `EVENT_CLONE`. If it has been killed meanwhile, this gives 0,
/// which `wait` refuses.
fn thread_made_by(thread: c_int) -> c_int {
    let mut made: c_ulong = 0;
    // SAFETY: this request writes one `c_ulong`.
    unsafe { ptrace(PTRACE_GETEVENTMSG, thread, 0_usize, ptr::from_mut(&mut made)) };
    made as c_int
}

/// Whether the thread has stopped because a signal is about to reach it.
fn has_a_signal(thread: c_int) -> bool {
    let mut facts = [0_u64; 16];
    // SAFETY: the array has the size of a `siginfo_t`.
    unsafe { ptrace(PTRACE_GETSIGINFO, thread, 0_usize, facts.as_mut_ptr()) == 0 }
}
