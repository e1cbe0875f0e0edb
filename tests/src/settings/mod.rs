//! The `NAME=value` settings, which are the same for make and for cargo.

mod given;
mod names;

pub use names::ALL;

use crate::catalog::{lookup, tasks, Role, Task};
use crate::judges::Judge;
use crate::languages::{self, EDITIONS};
use crate::process::Variable;
use crate::terminal::{note, shell_word};
use crate::{checkout, text, Result};
use given::Given;
use std::ffi::OsString;
use std::ops::RangeBounds;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::Duration;

pub enum Solution {
    File(PathBuf),
    Command(String),
}

#[derive(Default)]
pub struct Settings {
    pub task: Option<Task>,
    pub solution: Option<Solution>,
    pub judge: Option<Judge>,
    pub time_limit: Option<Duration>,
    /// In bytes.
    pub memory_limit: Option<u64>,
    pub case: Option<PathBuf>,
    pub round: Option<usize>,
    pub seed: Option<u64>,
    pub count: Option<usize>,
    /// The variables on the command line that are no settings.
    pub variables: Vec<Variable>,
    /// The settings that are heeded, as they were given.
    taken: Vec<Given>,
}

impl Settings {
    /// Whatever `command` will not heed is mentioned, and so is whatever the environment gave.
    pub fn parse(command: &str, arguments: &[OsString]) -> Result<Settings> {
        let (mut all, mut variables) = given::collect(arguments)?;
        variables.retain(|(name, _)| ALL.iter().all(|setting| setting.name != name));
        let mut settings = Settings { variables, ..Settings::default() };
        // The solution and the problem come first, since they decide which of the others apply.
        all.sort_by_key(|given| {
            let comes_first = matches!(given.setting.name, "PROBLEM" | "SOLUTION" | "RUN");
            (!comes_first, given.is_from_environment)
        });
        for given in all {
            if let Some(reason) = settings.why_it_cannot_apply(command, &given) {
                // A compiler in the environment is there for other programs too.
                if !(given.is_from_environment && given.setting.is_shared()) {
                    note(format!("{} is ignored: {reason}", given.show()));
                }
                continue;
            } else if let Some(reason) = settings.why_it_is_overruled(command, &given) {
                note(format!("{} is ignored: {reason}", given.show()));
                continue;
            }
            match settings.take(&given).map_err(|what| format!("{}: expected {what}", given.show()))
            {
                // A stranger's variable must not stop a plain `make`.
                Err(reason) if given.is_from_environment && command == "build" => note(reason),
                Err(reason) => return Err(reason),
                Ok(()) => {
                    if given.is_from_environment {
                        note(format!("using {}", given.show()));
                    }
                    settings.taken.push(given);
                }
            }
        }
        settings.refuse_programs()?;
        if let Some(name) = ["SOLUTION", "RUN"].iter().find(|name| settings.value(name).is_some()) {
            settings.only_task(name)?;
        }
        // The number chooses the judge. Our own files are held to every judge's rules.
        let of_number = settings.task.as_ref().and_then(|task| task.judge);
        settings.judge = settings.judge.or(settings.solution.as_ref().and(of_number));
        Ok(settings)
    }

    /// A folder's programs are found by their names, so `REFERENCE=` and its kin are no settings.
    fn refuse_programs(&self) -> Result<()> {
        for (name, value) in &self.variables {
            let Some(stem) = names::program_meant(name) else { continue };
            let ending = match Path::new(value).extension() {
                Some(ending) if languages::of(Path::new(value)).is_some() => {
                    ending.to_string_lossy()
                }
                _ => "cpp".into(),
            };
            let remedy = match &self.task {
                Some(task) if task.built_in.is_some() => {
                    format!(
                        "the reference, generators and comparison of {} are built in",
                        task.name
                    )
                }
                Some(task) => where_to_save(task, stem, &ending),
                None => format!("save that program as tests/cases/<problem>/{stem}.{ending}"),
            };
            return Err(format!("{name}={value}: there is no such setting; {remedy}"));
        }
        Ok(())
    }

    fn why_it_cannot_apply(&self, command: &str, given: &Given) -> Option<String> {
        let setting = given.setting;
        let is_bench = command == "bench";
        let file = self.solution.as_ref().map(|solution| match solution {
            Solution::File(path) => path.as_path(),
            Solution::Command(_) => Path::new(""),
        });
        let names_its_tool = |program: &Path| {
            languages::of(program).is_some_and(|row| row.settings.first() == Some(&setting.name))
        };
        // The benchmark runs our file beside the solution.
        let is_heeded = languages::heeds(setting.name, file)
            || is_bench && languages::heeds(setting.name, None)
            || self.tasks().iter().flat_map(|task| task.roles.programs()).any(names_its_tool);
        if given.value.is_empty() {
            return Some("it is empty".into());
        } else if !setting.commands.contains(&command) {
            return Some(format!("{command} does not use it"));
        }
        (!is_heeded).then(|| "it is for another language".into())
    }

    fn why_it_is_overruled(&self, command: &str, given: &Given) -> Option<&'static str> {
        let has_solution = self.solution.is_some();
        match (given.setting.name, given.is_from_environment) {
            (_, true) if !given.setting.from_environment.contains(&command) => {
                Some("it counts only on the command line")
            }
            ("SOLUTION", true) if has_solution => Some("RUN stands in for it"),
            ("JUDGE", _) if !has_solution && judge_called(&given.value).is_ok() => {
                Some("our own files get the limits of the stricter judge")
            }
            _ => None,
        }
    }

    /// Parses and stores one setting. The error says what was expected in place of its value.
    fn take(&mut self, Given { setting, value, .. }: &Given) -> Result<()> {
        match setting.name {
            "PROBLEM" => self.task = Some(lookup::task(value)?),
            "SOLUTION" | "RUN" if self.solution.is_some() => Err("SOLUTION or RUN, not both")?,
            "SOLUTION" => self.solution = Some(Solution::File(text::expand_home(value))),
            "RUN" => self.solution = Some(Solution::Command(value.clone())),
            "JUDGE" => self.judge = Some(judge_called(value)?),
            "TIME_LIMIT" => {
                let seconds = number(value, 0.001..=3600.0, "seconds, above 0 and up to 3600")?;
                self.time_limit = Some(Duration::from_secs_f64(seconds));
            }
            "MEMORY_LIMIT" => {
                let mebibytes: u64 = number(value, 1..=1 << 20, "whole MiB, from 1 to 1048576")?;
                self.memory_limit = Some(mebibytes << 20);
            }
            "CASE" => self.case = Some(text::expand_home(value)),
            "ROUND" => self.round = Some(number(value, .., "a whole number")?),
            "SEED" => self.seed = Some(number(value, .., "a whole number")?),
            "COUNT" => self.count = Some(number(value, 1.., "a number above 0")?),
            "EDITION" if !EDITIONS.contains(&value.as_str()) => Err(EDITIONS.join(" or "))?,
            _ => {}
        }
        Ok(())
    }

    pub fn value(&self, name: &str) -> Option<&str> {
        self.taken.iter().find(|given| given.setting.name == name).map(|given| given.value.as_str())
    }

    pub fn solution_file(&self) -> Option<&Path> {
        let Some(Solution::File(path)) = &self.solution else { return None };
        Some(path)
    }

    /// The command line that runs `command` on `task` with these settings and variables.
    pub fn repeated_for(&self, command: &str, task: &Task) -> String {
        let applies = |given: &&Given| {
            !matches!(given.setting.name, "PROBLEM" | "CASE")
                && given.setting.commands.contains(&command)
        };
        let settings =
            self.taken.iter().filter(applies).map(|given| (given.setting.name, &given.value));
        let pairs =
            settings.chain(self.variables.iter().map(|(name, value)| (name.as_str(), value)));
        let words: String =
            pairs.map(|(name, value)| format!(" {name}={}", shell_word(value))).collect();
        format!("make {command} PROBLEM={}{words}", shell_word(&task.address))
    }

    /// The task that PROBLEM names, or else all that have a solver.
    pub fn tasks(&self) -> Vec<Task> {
        let solved = || tasks::ALL.iter().filter(|task| task.solver.is_some()).cloned().collect();
        self.task.clone().map_or_else(solved, |task| vec![task])
    }

    pub fn only_task(&self, needed_by: &str) -> Result<&Task> {
        let known = tasks::list(&*tasks::ALL) + ", or a folder's path";
        self.task.as_ref().ok_or(format!("{needed_by} needs PROBLEM, which is {known}"))
    }
}

/// How to add a program to the task's folder, over no file that is there.
fn where_to_save(task: &Task, stem: &str, ending: &str) -> String {
    let stem = match (stem, task.roles.first(Role::Checker)) {
        ("checker", Some(checker)) if checker.parent() != task.borrowed.as_deref() => {
            return format!("your checker is {}", checkout::show(checker));
        }
        // A checker has only this name, and replaces testcase.ac's.
        ("checker", _) => stem.to_string(),
        _ => task.roles.free_stem(stem),
    };
    format!("save that program as {}{stem}.{ending}", task.place())
}

fn number<T: FromStr + PartialOrd>(
    text: &str,
    range: impl RangeBounds<T>,
    expected: &str,
) -> Result<T> {
    text.parse().ok().filter(|number| range.contains(number)).ok_or(expected.into())
}

fn judge_called(name: &str) -> Result<Judge> {
    let judge = Judge::ALL.into_iter().find(|judge| judge.name().eq_ignore_ascii_case(name));
    judge.ok_or_else(|| Judge::ALL.map(|judge| judge.name().to_lowercase()).join(" or "))
}
