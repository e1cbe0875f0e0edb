//! How each language is built and run, and what the judges allow it.

mod java;
mod table;

pub use table::{ALL, RUST};

use crate::judges::{Judge, Limits};
use std::path::Path;
use std::time::Duration;

/// In a command, `{file}` is the source, `{binary}` the executable, `{folder}` the folder of both,
/// `{classes}` that folder as a class path, `{entry}` the class to start, and `{edition}` Rust's.
/// `{interpreter}` is the tool itself.
pub struct Language {
    pub name: &'static str,
    /// The first is the one that the compiler sees.
    pub extensions: &'static [&'static str],
    /// The compiler or interpreter, and what to install to get it.
    pub tool: &'static str,
    pub package: &'static str,
    /// The settings that apply. The first names another tool.
    pub settings: &'static [&'static str],
    /// Of the rows for an extension, the last one applies whose tool's version shows this.
    pub version_shows: &'static str,
    /// A source that any working compiler accepts.
    pub empty_program: &'static str,
    /// Files of ours that are put beside the source, by name.
    pub support: &'static [(&'static str, &'static str)],
    pub build: &'static str,
    pub run: &'static str,
    /// Variables that steer its tools and that a judge would not have, and those that we add.
    pub steered_by: &'static [&'static str],
    pub environment: &'static [(&'static str, &'static str)],
    pub boj: Terms,
    pub codeforces: Terms,
    /// Whether it is linked statically, and has the sanitizers of GCC and Clang.
    pub is_c_family: bool,
    pub inspect: fn(&str, Judge) -> Layout,
    /// Said with a TLE that speed alone explains.
    pub when_slow: &'static str,
}

/// What one judge adds for a language.
pub struct Terms {
    /// A source is built in each of `standards`. If none works, `last_resorts` are tried in turn.
    pub standards: &'static [Standard],
    pub last_resorts: &'static [Standard],
    pub build_flags: &'static str,
    pub run_flags: &'static str,
    /// A factor, and then seconds or MiB on top.
    pub time: (u32, u64),
    pub memory: (u64, u64),
}

/// A version of a language.
#[derive(Clone)]
pub struct Standard {
    pub name: &'static str,
    pub flags: &'static str,
    /// For a source that compiles only in this one.
    pub advice: &'static str,
}

/// One that the judge offers.
pub const fn standard(name: &'static str, flags: &'static str) -> Standard {
    Standard { name, flags, advice: "choose that on the judge" }
}

/// What a source must be called and where it starts, and what the judge would need changed.
pub struct Layout {
    pub file_stem: String,
    pub entry: String,
    pub notes: Vec<String>,
}

impl Layout {
    fn noting(applies: bool, note: &str) -> Layout {
        Layout { notes: Vec::from_iter(applies.then(|| note.into())), ..Layout::default() }
    }
}

impl Default for Layout {
    fn default() -> Layout {
        Layout { file_stem: "Main".into(), entry: "Main".into(), notes: Vec::new() }
    }
}

pub const EDITIONS: [&str; 4] = ["2015", "2018", "2021", "2024"];

/// Sources that RUN can judge, once they are built.
const OTHER_EXTENSIONS: &[&str] = &["kt", "go", "cs", "rb", "swift", "ts", "scala", "hs", "php"];

fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// The rows for a file's extension.
pub fn of(path: &Path) -> Vec<&'static Language> {
    ALL.iter().filter(|row| row.extensions.contains(&extension(path).as_str())).collect()
}

pub fn is_source(path: &Path) -> bool {
    !of(path).is_empty() || OTHER_EXTENSIONS.contains(&extension(path).as_str())
}

/// Whether `setting` has an effect on a solution in this file, or on our own without one.
pub fn heeds(setting: &str, solution: Option<&Path>) -> bool {
    let lists = |row: &Language| row.settings.contains(&setting);
    !ALL.iter().any(lists) || solution.map_or(vec![&RUST], of).into_iter().any(lists)
}

/// A `*` ends a family of names.
pub fn is_among(name: &str, known: &[&str]) -> bool {
    known.iter().any(|known| match known.strip_suffix('*') {
        Some(family) => name.starts_with(family) && name != family,
        None => name == *known,
    })
}

pub fn is_steered_by(variable: &str) -> bool {
    ALL.iter().any(|row| is_among(variable, row.steered_by))
}

/// As in `.rs .c .cpp`.
pub fn extensions() -> String {
    let mut all: Vec<_> =
        ALL.iter().flat_map(|row| row.extensions).map(|it| format!(".{it}")).collect();
    all.dedup();
    all.join(" ")
}

impl Language {
    /// Whether a build only checks the source, and finds the interpreter.
    pub fn is_interpreted(&self) -> bool {
        self.run.starts_with("{interpreter}")
    }

    pub fn terms(&self, judge: Judge) -> &Terms {
        match judge {
            Judge::Boj => &self.boj,
            Judge::Codeforces => &self.codeforces,
        }
    }
}

impl Terms {
    pub fn allow(&self, Limits { time, memory }: Limits) -> Limits {
        Limits {
            time: time * self.time.0 + Duration::from_secs(self.time.1),
            memory: memory * self.memory.0 + (self.memory.1 << 20),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_judge_gives_its_allowances() {
        let allowed = |row: &Language, judge, base| {
            let limits = row.terms(judge).allow(Limits::new(2, base));
            (row.name, limits.time.as_secs(), limits.memory >> 20)
        };
        let on_boj: Vec<_> = ALL.iter().map(|row| allowed(row, Judge::Boj, 512)).collect();
        let expected = [
            ("Rust", 2, 528),
            ("C", 2, 512),
            ("C++", 2, 512),
            ("Java", 5, 1040),
            ("Python 3", 8, 1056),
            ("PyPy3", 8, 1152),
            ("node.js", 8, 1024),
        ];
        assert_eq!(on_boj, expected);
        assert!(ALL.iter().all(|row| allowed(row, Judge::Codeforces, 256) == (row.name, 2, 256)));
    }
}
