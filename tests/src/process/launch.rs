//! Runs a command under a supervisor.

use super::environment::Environment;
use super::messages::{self, Report, Request};
use super::scratch::Scratch;
use super::streams::{self, ERRORS, INPUT, OUTPUT};
use super::{budget, supervisor, system};
use crate::judges::Limits;
use crate::{Fault, Result};
use std::ffi::OsString;
use std::fs;
use std::io::{self, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, PoisonError};

/// The empty folder that a run gets, beside the files of its streams.
const WORK: &str = "work";

/// Makes a message of the system's reason why a command did not start.
type Wording<'a> = &'a dyn Fn(String) -> String;

/// The way from a run's empty folder to another scratch folder, with no word of TMPDIR in it.
pub fn way_from_run(scratch: &Scratch) -> PathBuf {
    Path::new("../..").join(scratch.path().file_name().unwrap_or_default())
}

#[derive(Clone, Default)]
pub struct Launch {
    /// The executable and its arguments.
    pub words: Vec<OsString>,
    /// The working folder; without one, each run gets an empty folder.
    pub folder: Option<PathBuf>,
    pub environment: Environment,
}

impl Launch {
    /// Runs a tool once, with no input.
    pub fn run(&self, limits: Limits, explain: Wording) -> Result<Report, Fault> {
        self.start()?.run("", &Request::new(limits, limits.time), explain)
    }

    fn start(&self) -> Result<Supervised, Fault> {
        let scratch = Scratch::new()?;
        let work = scratch.path().join(WORK);
        fs::create_dir(&work).map_err(Fault::of_machine_at(&work))?;
        let failure = |error: io::Error| Fault::Machine(format!("cannot supervise a run: {error}"));
        let mut command = Command::new(system::own_executable().map_err(failure)?);
        command
            .arg(supervisor::COMMAND)
            .arg(scratch.path())
            .arg(self.environment.dropped.join(" "))
            .args(&self.words)
            .current_dir(self.folder.as_ref().unwrap_or(&work))
            .env("TMPDIR", &work)
            // For a system without /dev/stdin; see start.js.
            .env("JUDGE_INPUT_FILE", scratch.path().join(INPUT))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        self.environment.apply(&mut command);
        system::start_group(&mut command);
        Ok(Supervised { supervisor: command.spawn().map_err(failure)?, scratch })
    }
}

/// A command that is run many times. Starting a supervisor takes longer than most programs do, so
/// those that are idle are asked again.
pub struct Runner {
    pub launch: Launch,
    idle: Mutex<Vec<Supervised>>,
}

impl Runner {
    pub fn new(launch: Launch) -> Runner {
        Runner { launch, idle: Mutex::default() }
    }

    pub fn run(&self, input: &str, request: &Request, explain: Wording) -> Result<Report, Fault> {
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let waiting = idle().pop();
        let mut supervised = waiting.map_or_else(|| self.launch.start(), Ok)?;
        let report = supervised.run(input, request, explain)?;
        budget::count_run(&report);
        if system::CAN_SUPERVISE_AGAIN && supervised.clear().is_ok() {
            idle().push(supervised);
        }
        Ok(report)
    }
}

/// A command whose supervisor waits to be asked for a run.
struct Supervised {
    supervisor: Child,
    scratch: Scratch,
}

impl Supervised {
    fn run(&mut self, input: &str, request: &Request, explain: Wording) -> Result<Report, Fault> {
        self.scratch.write(INPUT, input.as_bytes())?;
        let reply = self.ask(request).unwrap_or_default();
        let Some(report) = Report::from_fields(&reply) else {
            let reason = reply.into_iter().next().map_or_else(|| self.last_words(), explain);
            return Err(Fault::Machine(reason));
        };
        let folder = self.scratch.path();
        let errors =
            streams::read_errors(&folder.join(ERRORS)).map_err(Fault::of_machine_at(folder))?;
        let output = streams::read(&folder.join(OUTPUT), request.most_output + 1);
        let output = output.map_err(Fault::of_machine_at(folder))?;
        let is_output_cut = output.len() > request.most_output;
        let is_output_garbled = !is_output_cut && std::str::from_utf8(&output).is_err();
        let output = String::from_utf8_lossy(&output).into();
        Ok(Report { output, is_output_cut, is_output_garbled, errors, ..report })
    }

    /// Removes the streams' files. Fails if the run has left anything for the next one to find.
    fn clear(&self) -> io::Result<()> {
        let folder = self.scratch.path();
        [INPUT, OUTPUT, ERRORS].iter().try_for_each(|file| fs::remove_file(folder.join(file)))?;
        let left = fs::read_dir(folder.join(WORK))?.next();
        left.map_or(Ok(()), |_| Err(io::ErrorKind::DirectoryNotEmpty.into()))
    }

    fn ask(&mut self, request: &Request) -> Option<Vec<String>> {
        messages::send(self.supervisor.stdin.as_mut()?, &request.to_fields()).ok()?;
        messages::receive(&mut BufReader::new(self.supervisor.stdout.as_mut()?))
    }

    /// Why the supervisor gave no reply.
    fn last_words(&mut self) -> String {
        let status = self
            .supervisor
            .wait()
            .map_or_else(|error| error.to_string(), |status| status.to_string());
        let said = self.supervisor.stderr.take().and_then(|pipe| io::read_to_string(pipe).ok());
        let folder = self.scratch.path().display();
        let said = said.unwrap_or_default();
        format!("the supervisor of a run in {folder} failed ({status}) {}", said.trim())
    }
}

impl Drop for Supervised {
    /// Waiting closes the supervisor's standard input, at which it ends.
    fn drop(&mut self) {
        let _ = self.supervisor.wait();
    }
}
