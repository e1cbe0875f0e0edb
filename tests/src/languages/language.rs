//! What the table says of a language.

use crate::judges::{Judge, Limits};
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
    /// With these flags, it writes in the executable's place a rule for make with all that it reads.
    pub listing: &'static str,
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
    pub fn noting(applies: bool, note: &str) -> Layout {
        Layout { notes: Vec::from_iter(applies.then(|| note.into())), ..Layout::default() }
    }
}

impl Default for Layout {
    fn default() -> Layout {
        Layout { file_stem: "Main".into(), entry: "Main".into(), notes: Vec::new() }
    }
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
