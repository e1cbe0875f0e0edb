//! The small `judge` process that stands between the judge and each program.
//!
//! It reads the program's output itself and reports only at the end, so a judge that is slow or
//! paused holds up no program. A child's peak memory starts from its parent's, so the parent must
//! not be the process that holds the inputs. And when the judge is killed, the supervisor is left
//! to stop the program.

use super::report::Report;
use super::streams::Streams;
use super::system::{self, Group};
use super::usage::Usage;
use crate::judges::Limits;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, BufWriter, ErrorKind, Seek, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

/// The hidden command that makes `judge` a supervisor.
pub const COMMAND: &str = "--supervise";
/// Stands in place of a program, before a line for the system's shell.
pub const SHELL: &str = "--shell";

/// The time from one look at the program to the next.
const POLL: Duration = Duration::from_millis(20);

/// The arguments are the input file, milliseconds of work and of sleep, bytes, and the program.
/// Prints a `Report`, or else why the program could not be run, and gives whether it ran.
pub fn supervise(arguments: &[OsString]) -> io::Result<bool> {
    let number = |at: usize| arguments.get(at)?.to_str()?.parse::<u64>().ok();
    let ([Some(time), Some(sleep), Some(memory)], [input, _, _, _, program, rest @ ..]) =
        ([1, 2, 3].map(number), arguments)
    else {
        return Err(ErrorKind::InvalidInput.into());
    };
    system::survive_signals();
    let mut command = Command::new(program);
    match rest {
        [line] if program == SHELL => command = system::shell(line),
        _ => _ = command.args(rest),
    }
    let limits = Limits { time: Duration::from_millis(time), memory };
    let report = watch(command, File::open(input)?, limits, Duration::from_millis(sleep));
    let mut to_judge = BufWriter::new(io::stdout());
    match &report {
        Ok(report) => report.write(&mut to_judge)?,
        Err(reason) => write!(to_judge, "{reason}")?,
    }
    to_judge.flush().map(|()| report.is_ok())
}

enum Event {
    Ended(io::Result<Child>, Duration),
    JudgeHasGone,
}

fn watch(
    mut command: Command,
    mut input: File,
    limits: Limits,
    longest_sleep: Duration,
) -> io::Result<Report> {
    // The two handles of the input share their position.
    command.stdin(input.try_clone()?).stdout(Stdio::piped()).stderr(Stdio::piped());
    let start = Instant::now();
    let (mut child, group) = Group::start(&mut command, limits)?;
    let mut streams = Streams::of(&mut child);
    let (ended, events) = mpsc::channel();
    let gone = ended.clone();
    thread::spawn(move || {
        let child = system::wait_for_end(&mut child).map(|()| child);
        ended.send(Event::Ended(child, start.elapsed()))
    });
    thread::spawn(move || {
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
        gone.send(Event::JudgeHasGone)
    });

    let (mut seen, mut slept, mut was_stopped) = (Usage::default(), Duration::ZERO, false);
    let mut next_look = start + POLL;
    let (child, wall_time) = loop {
        let mut patience = next_look.saturating_duration_since(Instant::now());
        if !streams.have_ended() {
            streams.read(std::mem::take(&mut patience))?;
        }
        match events.recv_timeout(patience) {
            Ok(Event::Ended(child, wall_time)) => break (child?, wall_time),
            Err(RecvTimeoutError::Timeout) if Instant::now() < next_look => continue,
            Err(RecvTimeoutError::Timeout) => {
                let now = group.current_usage();
                // Only this thread reads. So if the pipes are empty now, they were during the
                // look, and the program was not waiting for us.
                if !now.is_awake && now.cpu <= seen.cpu && !streams.read(Duration::ZERO)? {
                    slept += POLL;
                }
                (seen.cpu, seen.memory) = (seen.cpu.max(now.cpu), seen.memory.max(now.memory));
                was_stopped |= seen.cpu > limits.time
                    || seen.memory > Some(limits.memory)
                    || slept > longest_sleep;
                next_look = Instant::now() + POLL;
            }
            _ => was_stopped = true,
        }
        if was_stopped {
            group.stop();
        }
    };
    let (status, used) = group.finish(child)?;
    let [output, errors] = streams.finish()?.map(|bytes| String::from_utf8_lossy(&bytes).into());
    Ok(Report {
        time: used.cpu.max(seen.cpu),
        wall_time,
        slept,
        // The kernel's peak is approximate, and may lie below the reading that stopped the run.
        memory: used.memory.max(seen.memory),
        // It makes no difference whether a look came in time to see the limit passed.
        was_stopped: was_stopped || used.cpu > limits.time,
        has_read: input.stream_position()? > 0,
        crash: (!status.success()).then(|| status.to_string()),
        exit_code: status.code(),
        output,
        errors,
    })
}
