//! What std leaves out on Windows: CPU time and jobs. Memory is not measured.

use super::watch::Usage;
use crate::judges::Limits;
use std::ffi::{OsStr, OsString};
use std::io;
use std::mem::ManuallyDrop;
use std::os::windows::io::{AsHandle, AsRawHandle, FromRawHandle, OwnedHandle, RawHandle};
use std::os::windows::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus};
use std::ptr::null_mut;
use std::time::Duration;

/// The shell's way to say that a command is not there.
pub const CANNOT_START: &[i32] = &[9009];

/// Only the end of a supervisor ends what its program has left running.
pub const CAN_SUPERVISE_AGAIN: bool = false;

const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
const JOB_ACCOUNTING: u32 = 1;
const JOB_EXTENDED_LIMITS: u32 = 9;
/// Or a crash would wait at a dialog, and become a TLE.
const DIE_ON_UNHANDLED_EXCEPTION: u32 = 0x400;
const KILL_ON_JOB_CLOSE: u32 = 0x2000;
/// The size of a `JOBOBJECT_EXTENDED_LIMIT_INFORMATION`.
const LIMITS_BYTES: u32 = if cfg!(target_pointer_width = "64") { 144 } else { 112 };

type Unused = *mut u8;

extern "system" {
    fn CreateJobObjectW(security: Unused, name: Unused) -> RawHandle;
    fn SetInformationJobObject(job: RawHandle, kind: u32, from: &[u64; 18], bytes: u32) -> i32;
    fn QueryInformationJobObject(
        job: RawHandle,
        kind: u32,
        to: &mut [u64; 6],
        bytes: u32,
        written: Unused,
    ) -> i32;
    fn AssignProcessToJobObject(job: RawHandle, process: RawHandle) -> i32;
    fn GetCurrentProcess() -> RawHandle;
    fn GetProcessTimes(
        process: RawHandle,
        start: &mut u64,
        end: &mut u64,
        kernel: &mut u64,
        user: &mut u64,
    ) -> i32;
    fn TerminateProcess(process: RawHandle, code: u32) -> i32;
}

pub fn own_executable() -> io::Result<PathBuf> {
    std::env::current_exe()
}

/// `cmd` does not undo std's quoting. With `/S` it only drops the outer quotes.
pub fn shell(line: &OsStr) -> Command {
    let mut command = Command::new("cmd");
    let mut quoted = OsString::from("/D /S /C \"");
    // Without the `exit`, Windows reports a missing command as 1. The `^` puts off the expansion.
    quoted.extend([line, " & call exit %^errorlevel%\"".as_ref()]);
    command.raw_arg(quoted);
    command
}

pub fn wait_for_end(leader: &mut Child) -> io::Result<()> {
    leader.wait().map(drop)
}

/// Windows gets no limit on CPU time.
pub fn has_run_out_of_time(_: ExitStatus) -> bool {
    false
}

/// A program and its children. They share a job with this process, and end when it does.
/// They are known by handles, since an id may pass to another program.
pub struct Group {
    /// It is never closed, since that would end this process too.
    job: ManuallyDrop<OwnedHandle>,
    leader: OwnedHandle,
}

impl Group {
    pub fn start(command: &mut Command, _: Limits) -> io::Result<(Child, Group)> {
        // In that struct, the flags come after two time limits of 64 bits each.
        let mut limits = [0; 18];
        limits[2] = u64::from(DIE_ON_UNHANDLED_EXCEPTION | KILL_ON_JOB_CLOSE);
        // SAFETY: `limits` is large enough, and a job that was not made only fails the next call.
        // One that was made has no other owner.
        let job = unsafe {
            let job = CreateJobObjectW(null_mut(), null_mut());
            if SetInformationJobObject(job, JOB_EXTENDED_LIMITS, &limits, LIMITS_BYTES) == 0
                || AssignProcessToJobObject(job, GetCurrentProcess()) == 0
            {
                return Err(io::Error::last_os_error());
            }
            ManuallyDrop::new(OwnedHandle::from_raw_handle(job))
        };
        let child = command.spawn()?;
        let leader = child.as_handle().try_clone_to_owned()?;
        Ok((child, Group { job, leader }))
    }

    pub fn stop(&self) {
        // SAFETY: the handle is open.
        unsafe { TerminateProcess(self.leader.as_raw_handle(), 1) };
    }

    pub fn current_usage(&self) -> Usage {
        let mut job = [0; 6];
        let mut kernel = 0;
        let mut user = 0;
        // SAFETY: the job is open, and the array is a `JOBOBJECT_BASIC_ACCOUNTING_INFORMATION`.
        unsafe {
            QueryInformationJobObject(
                self.job.as_raw_handle(),
                JOB_ACCOUNTING,
                &mut job,
                48,
                null_mut(),
            );
            GetProcessTimes(GetCurrentProcess(), &mut 0, &mut 0, &mut kernel, &mut user);
        }
        // This process is in the job too.
        let tenths_of_micros = (job[0] + job[1]).saturating_sub(kernel + user);
        Usage { cpu: Duration::from_micros(tenths_of_micros / 10), ..Usage::default() }
    }

    /// How the leader ended, and what the group used.
    pub fn finish(self, mut leader: Child) -> io::Result<(ExitStatus, Usage)> {
        Ok((leader.wait()?, self.current_usage()))
    }
}

pub fn survive_signals() {}

/// Ctrl-C does not reach a new process group.
pub fn start_group(command: &mut Command) {
    command.creation_flags(CREATE_NEW_PROCESS_GROUP);
}
