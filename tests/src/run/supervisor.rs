//! The small `judge` process that stands between the judge and each program.
//!
//! A child's peak memory starts from its parent's, so the parent must not be the process that
//! holds the inputs. And when the judge is killed, the supervisor is left to stop the program.

use super::system;
use crate::judges::Limits;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

/// The hidden command that makes `judge` a supervisor.
pub const COMMAND: &str = "--supervise";

/// Files in the run's folder.
pub const INPUT: &str = ".input";
pub const REPORT: &str = ".report";

/// Ends both output streams, since a stray child of the program may never close them.
pub const END_MARK: &[u8] = b"\0\xFF the supervised run has ended \xFF\0";

const LARGEST_STACK: u64 = 1 << 30;
const POLL: Duration = Duration::from_millis(20);

/// Whatever this system does not tell is `None`.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub cpu: Option<Duration>,
    /// In bytes.
    pub memory: Option<u64>,
    /// Whether it is known to be working, or waiting for a core.
    pub is_awake: bool,
}

/// How a run went.
pub struct Report {
    /// CPU time, or wall time where that is all there is.
    pub time: Duration,
    pub wall_time: Duration,
    pub memory: Option<u64>,
    /// Whether the supervisor ended it.
    pub was_stopped: bool,
    /// How the program ended, unless that was well.
    pub crash: Option<String>,
}

impl Report {
    fn to_text(&self) -> String {
        let (time, wall_time) = (self.time.as_nanos(), self.wall_time.as_nanos());
        let memory = self.memory.map_or(String::new(), |bytes| bytes.to_string());
        let crash = self.crash.as_deref().unwrap_or_default();
        format!("{time}\n{wall_time}\n{memory}\n{}\n{crash}", self.was_stopped)
    }

    pub fn from_text(text: &str) -> Option<Report> {
        let mut lines = text.split('\n');
        Some(Report {
            time: Duration::from_nanos(lines.next()?.parse().ok()?),
            wall_time: Duration::from_nanos(lines.next()?.parse().ok()?),
            memory: lines.next()?.parse().ok(),
            was_stopped: lines.next()?.parse().ok()?,
            crash: lines.next().filter(|crash| !crash.is_empty()).map(String::from),
        })
    }
}

/// The arguments are the run's folder, milliseconds, bytes and the program. The report file
/// gets a `Report`, or the reason why the program did not start.
pub fn supervise(arguments: &[OsString]) -> io::Result<()> {
    let number = |at: usize| arguments.get(at)?.to_str()?.parse::<u64>().ok();
    let (Some(time), Some(memory), [folder, _, _, program, rest @ ..]) =
        (number(1), number(2), arguments)
    else {
        return Err(ErrorKind::InvalidInput.into());
    };
    system::survive_signals();
    let mut command = Command::new(program);
    command.args(rest).stdin(File::open(Path::new(folder).join(INPUT))?);
    system::allow_stack(&mut command, memory.min(LARGEST_STACK));
    system::start_group(&mut command);
    let report = watch(command, Limits { time: Duration::from_millis(time), memory });
    let text = report.map_or_else(|error| error.to_string(), |report| report.to_text());
    fs::write(Path::new(folder).join(REPORT), text)?;
    mark_end(&mut io::stdout())?;
    mark_end(&mut io::stderr())
}

enum Event {
    Ended(io::Result<ExitStatus>, Duration),
    JudgeHasGone,
}

fn watch(mut command: Command, limits: Limits) -> io::Result<Report> {
    let start = Instant::now();
    let mut child = command.spawn()?;
    let leader = child.id();
    let (ended, events) = mpsc::channel();
    let gone = ended.clone();
    thread::spawn(move || ended.send(Event::Ended(child.wait(), start.elapsed())));
    thread::spawn(move || {
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
        gone.send(Event::JudgeHasGone)
    });

    // Waiting for a busy core is neither CPU time nor sleep, so load decides no verdict.
    let longest_sleep = 2 * limits.time + Duration::from_secs(2);
    let (mut seen, mut asleep, mut was_stopped) = (Usage::default(), Duration::ZERO, false);
    let (status, wall_time) = loop {
        match events.recv_timeout(POLL) {
            Ok(Event::Ended(status, wall_time)) => break (status, wall_time),
            Err(RecvTimeoutError::Timeout) => {
                let now = system::current_usage(leader);
                (seen.cpu, seen.memory) = (seen.cpu.max(now.cpu), seen.memory.max(now.memory));
                asleep += if now.is_awake { Duration::ZERO } else { POLL };
                was_stopped |= seen.cpu > Some(limits.time)
                    || seen.memory > Some(limits.memory)
                    || asleep > longest_sleep;
            }
            _ => was_stopped = true,
        }
        if was_stopped {
            system::stop_group(leader);
        }
    };
    system::stop_group(leader);
    let (status, used) = (status?, system::final_usage());
    Ok(Report {
        time: used.cpu.max(seen.cpu).unwrap_or(wall_time),
        wall_time,
        // The kernel's peak is approximate, and may lie below the reading that stopped the run.
        memory: used.memory.max(seen.memory),
        was_stopped,
        crash: (!status.success()).then(|| status.to_string()),
    })
}

fn mark_end(stream: &mut dyn Write) -> io::Result<()> {
    loop {
        match stream.write_all(END_MARK).and_then(|()| stream.flush()) {
            // The program may have made the pipe non-blocking.
            Err(error) if error.kind() == ErrorKind::WouldBlock => thread::sleep(POLL),
            result => return result,
        }
    }
}
