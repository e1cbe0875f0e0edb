//! The small `judge` process that stands between the judge and each program.
//!
//! It watches the program and reports only at the end, so a judge that is slow or paused changes
//! no verdict. A child's peak memory starts from its parent's, so the parent must
//! not be the process that holds the inputs. And when the judge is killed, the supervisor is left
//! to stop the program.

use super::messages::{self, Report, Request};
use super::streams::{Stream, ERRORS, ERRORS_SLACK, ERRORS_START, INPUT, OUTPUT};
use super::system::{self, Group};
use super::watch::{Watch, POLL};
use crate::judges::Limits;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, ErrorKind, Seek};
use std::path::Path;
use std::process::{Child, Command};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Instant;

/// The hidden command that makes `judge` a supervisor.
pub const COMMAND: &str = "--supervise";
/// Stands in place of a program, before a line for the system's shell.
pub const SHELL: &str = "--shell";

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
        while let Some(request) = messages::receive(judge).and_then(|it| Request::from_fields(&it))
        {
            listener.send(Event::Asked(request))?;
        }
        listener.send(Event::JudgeHasGone)
    });
    // One thread waits for every run, since starting another each time slows a stress run.
    let (waiter, children) = mpsc::channel();
    thread::spawn(move || {
        children.into_iter().try_for_each(|mut child: Child| {
            let child = system::wait_for_end(&mut child).map(|()| child);
            sender.send(Event::Ended(child, Instant::now()))
        })
    });
    while let Ok(Event::Asked(request)) = events.recv() {
        let mut command = Command::new(program);
        match rest {
            [line] if program == SHELL => command = system::shell(line),
            _ => _ = command.args(rest).args(&request.arguments),
        }
        let reply = run(command, folder.as_ref(), &request, &waiter, &events)?;
        messages::send(&mut io::stdout(), &reply)?;
    }
    Ok(())
}

/// Gives the reply to the judge.
fn run(
    mut command: Command,
    folder: &Path,
    request: &Request,
    waiter: &Sender<Child>,
    events: &Receiver<Event>,
) -> io::Result<Vec<String>> {
    let mut input = File::open(folder.join(INPUT))?;
    let output = Stream::create(&folder.join(OUTPUT))?;
    let errors = Stream::create(&folder.join(ERRORS))?;
    // The two handles of the input share their position.
    command
        .stdin(input.try_clone()?)
        .stdout(output.end.try_clone()?)
        .stderr(errors.end.try_clone()?);
    let (start, limits) =
        (Instant::now(), Limits { time: request.patience, memory: request.memory });
    let (child, group) = match Group::start(&mut command, limits) {
        Ok(started) => started,
        Err(reason) => return Ok(vec![reason.to_string()]),
    };
    waiter.send(child).map_err(io::Error::other)?;

    let mut watch = Watch::new(request);
    let (child, end) = loop {
        match events.recv_timeout(POLL) {
            Ok(Event::Ended(child, end)) => break (child?, end),
            Err(RecvTimeoutError::Timeout) => {}
            // Dropping the group stops it.
            _ => return Err(ErrorKind::BrokenPipe.into()),
        }
        output.cut_back(request.most_output, 0)?;
        errors.cut_back(ERRORS_START, ERRORS_SLACK)?;
        if watch.look(group.current_usage()) {
            group.stop();
        }
    };
    let (status, used) = group.finish(child)?;
    output.finish()?;
    let report = Report {
        wall_time: end - start,
        has_read: input.stream_position()? > 0,
        crash: (!status.success()).then(|| status.to_string()),
        exit_code: status.code(),
        ..watch.finish(used)
    };
    Ok(report.into_fields())
}
