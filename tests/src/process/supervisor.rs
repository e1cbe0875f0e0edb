//! The small `judge` process that stands between the judge and each program.
//!
//! It watches the program and reports only at the end, so a judge that is slow or paused changes
//! no verdict. A child's peak memory starts from its parent's, so the parent must
//! not be the process that holds the inputs. And when the judge is killed, the supervisor is left
//! to stop the program.

use super::calls::Calls;
use super::messages::{self, Report, Request, Reserved};
use super::streams::{Stream, ERRORS, ERRORS_SLACK, ERRORS_START, INPUT, OUTPUT};
use super::system::{self, Group};
use super::tracer;
use super::watch::{Watch, POLL};
use crate::judges::Limits;
use std::env;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, ErrorKind, Seek};
use std::path::Path;
use std::process::{Child, Command};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

/// The hidden command that makes `judge` a supervisor.
pub const COMMAND: &str = "--supervise";
/// Stands in place of a program, before a line for the system's shell.
pub const SHELL: &str = "--shell";

enum Event {
    Asked(Request),
    Ended(io::Result<Ending>),
    JudgeHasGone,
}

/// A run for the runner thread.
struct Order {
    command: Command,
    limits: Limits,
    is_traced: bool,
    /// Gets the program's group, or the reason why it did not start.
    started: Sender<io::Result<Group>>,
}

/// A program that has ended, and is not yet reaped.
struct Ending {
    leader: Child,
    wall_time: Duration,
    reserved: Reserved,
}

/// The arguments are the folder of the streams' files, the names of the variables to drop, and the
/// program. Each `Request` on standard input is answered with a `Report`, or else with the reason
/// why the program did not start.
pub fn supervise(arguments: &[OsString]) -> io::Result<()> {
    let [folder, dropped, program, rest @ ..] = arguments else {
        return Err(ErrorKind::InvalidInput.into());
    };
    // No other thread has started yet.
    for name in dropped.to_string_lossy().split_whitespace() {
        env::remove_var(name);
    }
    system::survive_signals();
    let (sender, events) = mpsc::channel();
    let listener = sender.clone();
    thread::spawn(move || {
        let judge = &mut io::stdin().lock();
        while let Some(request) =
            messages::receive(judge).and_then(|fields| Request::from_fields(&fields))
        {
            listener.send(Event::Asked(request))?;
        }
        listener.send(Event::JudgeHasGone)
    });
    // One thread serves every run, since starting another each time slows a stress run.
    let (runner, orders) = mpsc::channel();
    let scratch_root = Path::new(folder).join("..").canonicalize()?;
    thread::spawn(move || {
        for order in orders {
            if let Some(ending) = start_and_wait(order, &scratch_root).transpose() {
                let _ = sender.send(Event::Ended(ending));
            }
        }
    });
    while let Ok(Event::Asked(request)) = events.recv() {
        let mut command = Command::new(program);
        match rest {
            [line] if program == SHELL => command = system::shell(line),
            _ => _ = command.args(rest).args(&request.arguments),
        }
        let reply = run(command, folder.as_ref(), &request, &runner, &events)?;
        messages::send(&mut io::stdout(), &reply)?;
    }
    Ok(())
}

/// Starts a program and waits for it on one thread, since only the thread that starts a program may
/// trace it. Gives `None` if the program did not start.
fn start_and_wait(mut order: Order, scratch_root: &Path) -> io::Result<Option<Ending>> {
    if order.is_traced {
        tracer::invite(&mut order.command);
    }
    let start = Instant::now();
    let (mut leader, group) = match Group::start(&mut order.command, order.limits) {
        Ok(started) => started,
        Err(reason) => {
            let _ = order.started.send(Err(reason));
            return Ok(None);
        }
    };
    let _ = order.started.send(Ok(group));
    let reserved =
        if order.is_traced { tracer::follow(&leader, scratch_root)? } else { Reserved::default() };
    system::wait_for_end(&mut leader)?;
    Ok(Some(Ending { leader, wall_time: start.elapsed(), reserved }))
}

/// Runs the program once under watch, and gives the reply to the judge.
fn run(
    mut command: Command,
    folder: &Path,
    request: &Request,
    runner: &Sender<Order>,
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
    let limits = Limits { time: request.patience, memory: request.memory };
    let (started, start) = mpsc::channel();
    let order = Order { command, limits, is_traced: request.is_traced, started };
    runner.send(order).or(Err(ErrorKind::BrokenPipe))?;
    let group = match start.recv().map_err(io::Error::other)? {
        Ok(group) => group,
        Err(reason) => return Ok(vec![reason.to_string()]),
    };

    let mut watch = Watch::new(request);
    let Ending { leader, wall_time, reserved } = loop {
        match events.recv_timeout(POLL) {
            Ok(Event::Ended(ending)) => break ending?,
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
    let calls_before = if request.counts_calls { Calls::so_far() } else { None };
    let (status, used) = group.finish(leader)?;
    let calls = calls_before.and_then(|before| Some(Calls::so_far()?.beyond(before)));
    output.finish()?;
    let costs = watch.finish(used);
    let report = Report {
        was_stopped: costs.was_stopped || system::has_run_out_of_time(status),
        wall_time,
        reserved,
        calls,
        has_read: input.stream_position()? > 0,
        crash: (!status.success()).then(|| status.to_string()),
        exit_code: status.code(),
        ..costs
    };
    Ok(report.into_fields())
}
