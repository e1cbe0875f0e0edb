//! The small `judge` process that stands between the judge and each program.
//!
//! It keeps the program's output itself and reports only at the end, so a judge that is slow or
//! paused holds up no program. A child's peak memory starts from its parent's, so the parent must
//! not be the process that holds the inputs. And when the judge is killed, the supervisor is left
//! to stop the program.

use super::report::Report;
use super::request::Request;
use super::streams::{Errors, Output};
use super::system::{self, Group};
use super::watch::{Watch, POLL};
use super::wire;
use crate::judges::Limits;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, ErrorKind, Seek};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

/// The hidden command that makes `judge` a supervisor.
pub const COMMAND: &str = "--supervise";
/// Stands in place of a program, before a line for the system's shell.
pub const SHELL: &str = "--shell";
/// The files of a run's standard streams.
pub const INPUT: &str = "input";
pub const OUTPUT: &str = "output";

enum Event {
    Asked(Request),
    Ended(io::Result<Child>, Instant),
    JudgeHasGone,
}

/// The arguments are the folder of the streams' files, and the program. Each `Request` on standard
/// input is answered with a `Report`, or else with the reason why the program did not start.
pub fn supervise(arguments: &[OsString]) -> io::Result<()> {
    let [folder, program, rest @ ..] = arguments else {
        return Err(ErrorKind::InvalidInput.into());
    };
    system::survive_signals();
    let (sender, events) = mpsc::channel();
    let listener = sender.clone();
    thread::spawn(move || {
        let judge = &mut io::stdin().lock();
        while let Some(request) = wire::receive(judge).and_then(|it| Request::from_fields(&it)) {
            listener.send(Event::Asked(request))?;
        }
        listener.send(Event::JudgeHasGone)
    });
    while let Ok(Event::Asked(request)) = events.recv() {
        let mut command = Command::new(program);
        match rest {
            [line] if program == SHELL => command = system::shell(line),
            _ => _ = command.args(rest).args(&request.arguments),
        }
        let reply = run(command, folder.as_ref(), &request, sender.clone(), &events)?;
        wire::send(&mut io::stdout(), &reply)?;
    }
    Ok(())
}

/// Gives the reply to the judge.
fn run(
    mut command: Command,
    folder: &Path,
    request: &Request,
    ended: Sender<Event>,
    events: &Receiver<Event>,
) -> io::Result<Vec<String>> {
    let mut input = File::open(folder.join(INPUT))?;
    let output = Output::create(&folder.join(OUTPUT), request.most_output)?;
    // The two handles of the input share their position.
    command.stdin(input.try_clone()?).stdout(output.end.try_clone()?).stderr(Stdio::piped());
    let (start, limits) =
        (Instant::now(), Limits { time: request.patience, memory: request.memory });
    let (mut child, group) = match Group::start(&mut command, limits) {
        Ok(started) => started,
        Err(reason) => return Ok(vec![reason.to_string()]),
    };
    let mut errors = Errors::new(child.stderr.take());
    thread::spawn(move || {
        let child = system::wait_for_end(&mut child).map(|()| child);
        ended.send(Event::Ended(child, Instant::now()))
    });

    let (mut watch, mut next_look) = (Watch::new(request), start + POLL);
    let (child, end) = loop {
        let mut patience = next_look.saturating_duration_since(Instant::now());
        if !errors.have_ended() {
            errors.read(std::mem::take(&mut patience))?;
        }
        match events.recv_timeout(patience) {
            Ok(Event::Ended(child, end)) => break (child?, end),
            Err(RecvTimeoutError::Timeout) if Instant::now() < next_look => continue,
            Err(RecvTimeoutError::Timeout) => output.cut_back()?,
            // Dropping the group stops it.
            _ => return Err(ErrorKind::BrokenPipe.into()),
        }
        let mut now = group.current_usage();
        // Only this thread reads. So if the pipe is empty now, it was during the look, and the
        // program was not waiting for us.
        now.is_awake |= errors.read(Duration::ZERO)?;
        if watch.look(now) {
            group.stop();
        }
        next_look = Instant::now() + POLL;
    };
    let (status, used) = group.finish(child)?;
    output.finish()?;
    let report = Report {
        wall_time: end - start,
        has_read: input.stream_position()? > 0,
        crash: (!status.success()).then(|| status.to_string()),
        exit_code: status.code(),
        errors: errors.finish()?,
        ..watch.finish(used)
    };
    Ok(report.into_fields())
}
