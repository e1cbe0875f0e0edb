//! Runs a program under limits, by way of a second, small `judge` process.
//!
//! A child's peak memory starts from its parent's, so the parent must not be the process
//! that holds the inputs.

use super::scratch::Scratch;
use super::system;
use crate::problems::Limits;
use crate::{about, Result};
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, thread};

/// The hidden command that makes `judge` a supervisor.
pub const COMMAND: &str = "--supervise";

/// Output past this many bytes is read and dropped.
pub const OUTPUT_LIMIT: usize = 1 << 20;

const REPORT: &str = ".report";

pub struct Run {
    pub time: Duration,
    /// In bytes, if this system tells.
    pub memory: Option<u64>,
    /// How the program ended, unless that was well.
    pub crash: Option<String>,
    pub output: String,
    pub errors: String,
}

pub fn run(program: &[OsString], input: &str, limits: Limits) -> Result<Run> {
    let folder = Scratch::new()?;
    let input = folder.write(".input", input.as_bytes())?;
    let failure = |error: io::Error| format!("cannot supervise a run: {error}");
    let mut command = Command::new(env::current_exe().map_err(failure)?);
    command
        .args([COMMAND, &limits.time.as_millis().to_string(), &limits.memory.to_string()])
        .args(program)
        .current_dir(folder.path())
        .stdin(File::open(&input).map_err(about(&input))?)
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    system::start_group(&mut command);
    let mut child = command.spawn().map_err(failure)?;
    let (output, errors) = (drain(child.stdout.take()), drain(child.stderr.take()));
    child.wait().map_err(failure)?;
    system::stop_group(&child);
    let [output, errors] = [output, errors].map(|reader| reader.join().unwrap_or_default());

    let report = fs::read_to_string(folder.path().join(REPORT)).unwrap_or_default();
    let [time, memory, crash] = report.split('\n').collect::<Vec<_>>()[..] else {
        return Err(format!("the run left no report: {}", errors.trim()));
    };
    let time = Duration::from_micros(time.parse().unwrap_or(u64::MAX));
    let crash = (!crash.is_empty()).then(|| crash.to_string());
    Ok(Run { time, memory: memory.parse().ok(), crash, output, errors })
}

fn drain(pipe: Option<impl Read + Send + 'static>) -> thread::JoinHandle<String> {
    thread::spawn(move || {
        let mut kept = Vec::new();
        if let Some(mut pipe) = pipe {
            let _ = pipe.by_ref().take(OUTPUT_LIMIT as u64).read_to_end(&mut kept);
            let _ = io::copy(&mut pipe, &mut io::sink());
        }
        String::from_utf8_lossy(&kept).into_owned()
    })
}

/// The supervisor's side. Its arguments are milliseconds, bytes and the program.
pub fn supervise(arguments: &[OsString]) -> io::Result<()> {
    let number = |at: usize| arguments.get(at)?.to_str()?.parse::<u64>().ok();
    let (Some(time), Some(memory), Some([program, rest @ ..])) =
        (number(0), number(1), arguments.get(2..))
    else {
        return Err(io::ErrorKind::InvalidInput.into());
    };
    let mut command = Command::new(program);
    system::allow_stack(command.args(rest), memory);
    let start = Instant::now();
    let mut child = command.spawn()?;
    let mut seen = None;
    let status = loop {
        if let Some(status) = child.try_wait()? {
            break status;
        }
        let elapsed = start.elapsed();
        seen = seen.max(system::current_memory(&child));
        if elapsed > Duration::from_millis(time) || seen > Some(memory) {
            child.kill()?;
            break child.wait()?;
        }
        // The time is then right to 2%, and a long run is not kept from the processor.
        thread::sleep((elapsed / 50).max(Duration::from_micros(200)));
    };
    let time = start.elapsed().as_micros();
    // The kernel's peak is approximate, and may lie below the reading that stopped the run.
    let memory = system::peak_memory().max(seen).map_or(String::new(), |bytes| bytes.to_string());
    let crash = if status.success() { String::new() } else { status.to_string() };
    fs::write(REPORT, format!("{time}\n{memory}\n{crash}"))
}
