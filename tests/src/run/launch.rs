//! Runs a command under a supervisor, and collects what it prints.

use super::scratch::Scratch;
use super::supervisor::{self, Report, END_MARK};
use super::system;
use crate::judges::Limits;
use crate::Result;
use std::ffi::OsString;
use std::io::{self, Read};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::{fs, thread};

/// Of a longer stream, this many bytes are kept from the start, and a few from the end.
pub const OUTPUT_LIMIT: usize = 1 << 20;
const KEPT_END: usize = 1 << 16;

#[derive(Clone, Default)]
pub struct Launch {
    /// The executable and its arguments.
    pub words: Vec<OsString>,
    /// The working folder; without one, each run gets an empty folder.
    pub folder: Option<PathBuf>,
    pub environment: &'static [(&'static str, &'static str)],
}

pub struct Run {
    pub report: Report,
    pub output: String,
    pub errors: String,
}

impl Launch {
    /// The inner error says why the command did not start.
    pub fn run(&self, input: &str, limits: Limits) -> Result<Result<Run>> {
        let scratch = Scratch::new()?;
        scratch.write(supervisor::INPUT, input.as_bytes())?;
        let failure = |error: io::Error| format!("cannot supervise a run: {error}");
        let mut command = Command::new(system::own_executable().map_err(failure)?);
        command
            .arg(supervisor::COMMAND)
            .arg(scratch.path())
            .args([limits.time.as_millis().to_string(), limits.memory.to_string()])
            .args(&self.words)
            .current_dir(self.folder.as_deref().unwrap_or(scratch.path()))
            .env("TMPDIR", scratch.path())
            .envs(self.environment.iter().copied())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        system::start_group(&mut command);
        let mut child = command.spawn().map_err(failure)?;
        // The supervisor stops the program if this closes, so it must outlast the wait.
        let _lifeline = child.stdin.take();
        let errors = child.stderr.take().map(|pipe| thread::spawn(|| drain(pipe)));
        let output = child.stdout.take().map(drain).unwrap_or_default();
        let errors = errors.and_then(|reader| reader.join().ok()).unwrap_or_default();
        child.wait().map_err(failure)?;

        let text = fs::read_to_string(scratch.path().join(supervisor::REPORT))
            .map_err(|_| format!("the run left no report: {}", errors.trim()))?;
        Ok(Report::from_text(&text).map(|report| Run { report, output, errors }).ok_or(text))
    }
}

/// Reads up to the supervisor's mark.
fn drain(mut pipe: impl Read) -> String {
    let (mut kept, mut piece) = (Vec::new(), [0; 1 << 14]);
    while let Ok(length @ 1..) = pipe.read(&mut piece) {
        let unsearched = kept.len().saturating_sub(END_MARK.len());
        kept.extend_from_slice(&piece[..length]);
        if let Some(at) = kept[unsearched..].windows(END_MARK.len()).position(|it| it == END_MARK) {
            kept.truncate(unsearched + at);
            break;
        } else if kept.len() > OUTPUT_LIMIT + 2 * KEPT_END {
            kept.drain(OUTPUT_LIMIT..kept.len() - KEPT_END);
        }
    }
    String::from_utf8_lossy(&kept).into_owned()
}
