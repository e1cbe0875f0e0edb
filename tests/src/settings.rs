//! The `NAME=value` arguments, which are the same for make and for cargo.

use crate::problems::{self, Problem};
use crate::Result;
use std::ffi::OsString;
use std::path::PathBuf;

#[derive(Default)]
pub struct Settings {
    problem: Option<&'static dyn Problem>,
    pub solution: Option<PathBuf>,
    pub case: Option<PathBuf>,
    pub seed: Option<u64>,
    pub count: Option<usize>,
    pub rustc: Option<PathBuf>,
    pub edition: Option<&'static str>,
}

pub const EDITIONS: [&str; 4] = ["2015", "2018", "2021", "2024"];

impl Settings {
    pub fn parse(arguments: &[OsString]) -> Result<Settings> {
        let mut settings = Settings::default();
        for argument in arguments {
            let argument = argument.to_str().ok_or(format!("{argument:?} is not Unicode"))?;
            let wrong = |expected: &str| format!("{argument}: expected {expected}");
            match argument.split_once('=') {
                Some(("PROBLEM", name)) => {
                    let found = problems::ALL.iter().find(|problem| problem.name() == name);
                    settings.problem = Some(*found.ok_or_else(|| wrong(&problem_names()))?);
                }
                Some(("SOLUTION", path)) => settings.solution = Some(expand_home(path)),
                Some(("CASE", path)) => settings.case = Some(expand_home(path)),
                Some(("JUDGE_RUSTC", path)) => settings.rustc = Some(expand_home(path)),
                Some(("SEED", seed)) => {
                    settings.seed = Some(seed.parse().map_err(|_| wrong("a whole number"))?);
                }
                Some(("COUNT", count)) => {
                    let count = count.parse().ok().filter(|&count| count > 0);
                    settings.count = Some(count.ok_or_else(|| wrong("a number above 0"))?);
                }
                Some(("EDITION", year)) => {
                    let found = EDITIONS.into_iter().find(|&known| known == year);
                    settings.edition = Some(found.ok_or_else(|| wrong(&EDITIONS.join(" or ")))?);
                }
                _ => return Err(wrong("one of the settings in `make help`")),
            }
        }
        if settings.solution.is_some() {
            settings.only_problem("SOLUTION")?;
        }
        Ok(settings)
    }

    pub fn problems(&self) -> Vec<&'static dyn Problem> {
        self.problem.map_or(problems::ALL.to_vec(), |problem| vec![problem])
    }

    pub fn only_problem(&self, needed_by: &str) -> Result<&'static dyn Problem> {
        self.problem
            .ok_or_else(|| format!("{needed_by} needs PROBLEM, which is {}", problem_names()))
    }
}

pub fn problem_names() -> String {
    problems::ALL.iter().map(|problem| problem.name()).collect::<Vec<_>>().join(" or ")
}

/// Not every shell expands the `~` in `NAME=~/file`.
fn expand_home(path: &str) -> PathBuf {
    match (path.strip_prefix("~/"), std::env::var_os("HOME")) {
        (Some(rest), Some(home)) => PathBuf::from(home).join(rest),
        _ => path.into(),
    }
}
