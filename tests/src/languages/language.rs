//! What the table says of a language.

use crate::judges::{Judge, Limits};
use std::time::Duration;

/// In a command, `{file}` is the source, `{binary}` the executable, `{folder}/` the folder of both,
/// `{classes}` that folder as a class path, `{entry}` the class to start, and `{edition}` Rust's.
/// `{interpreter}` is the tool itself, and `{flags}` the judge's `run_flags`.
pub struct Language {
    pub name: &'static str,
    /// The first is the one that the compiler sees.
    pub extensions: &'static [&'static str],
    /// The compiler or interpreter, and what to install to get it.
    pub tool: &'static str,
    pub package: &'static str,
    /// The settings that apply. The first names another tool.
    pub settings: &'static [&'static str],
    /// Another row that applies if the tool's version shows this word.
    pub variant: Option<(&'static str, &'static Language)>,
    /// A source that any working compiler accepts.
    pub empty_program: &'static str,
    /// Files of ours that are put beside the source, by name.
    pub support: &'static [(&'static str, &'static str)],
    pub build: &'static str,
    /// With these flags, the compiler only writes in the executable's place what else it would
    /// read. `None` if that is nothing but the folder of the source.
    pub listing: Option<&'static str>,
    /// Given the source and that listing, whether a build may read more than they show.
    pub may_read_more: fn(&str, &str) -> bool,
    pub run: &'static str,
    /// Variables that steer its tools and that a judge would not have, and those that we add.
    pub steered_by: &'static [&'static str],
    pub environment: &'static [(&'static str, &'static str)],
    pub boj: Terms,
    pub codeforces: Terms,
    /// Whether it is linked statically, and has the sanitizers of GCC and Clang.
    pub is_c_family: bool,
    pub inspect: fn(&str, Judge) -> Layout,
    /// What may go wrong only on a large input, as in `time and memory`.
    pub risks_of_size: &'static str,
    /// What usually makes a system call for each line, if BOJ charges for those.
    pub usual_calls: &'static str,
    pub fewer_calls: FewerCalls,
    /// What usually reserves memory without touching it.
    pub usual_reserves: &'static str,
    /// Said with a TLE that speed alone explains.
    pub when_slow: Option<&'static str>,
}

/// What to type so that a program makes no system call for each line. Whatever else the program
/// does, that must not change its output.
#[derive(Clone, Copy)]
pub struct FewerCalls {
    pub words: &'static str,
    /// Lines to copy, which follow the words.
    pub code: &'static [&'static str],
}

/// What one judge adds for a language.
pub struct Terms {
    /// A source is built in the first of these that works.
    pub standards: &'static [Standard],
    /// A standard that many choose in place of the first, so a source that fails in it gets a note.
    pub also_chosen: Option<Standard>,
    pub build_flags: &'static str,
    pub run_flags: &'static str,
    /// A factor, and then seconds or MiB on top.
    pub time: (u32, u64),
    pub memory: (u64, u64),
    /// `None` if memory is the peak resident size, as it is measured.
    pub counting: Option<Counting>,
    /// Said with an MLE, after the causes that every language has.
    pub further_hogs: &'static str,
}

/// A judge's figure for memory: its figure for an empty program, and what a program adds to that.
#[derive(Clone, Copy)]
pub struct Counting {
    pub empty_kilobytes: u64,
    pub measure: Measure,
}

/// What a judge looks at, beside CPU time.
#[derive(Clone, Copy, PartialEq)]
pub enum Measure {
    /// The peak of the resident size.
    ResidentSize,
    /// The peak of the address space, touched or not. And each system call takes time.
    AddressSpaceAndCalls,
}

/// A version of a language.
#[derive(Clone, Copy, PartialEq)]
pub struct Standard {
    pub name: &'static str,
    pub year: u16,
    pub flags: &'static str,
    /// If not, it only lets a source run here, and the judge may refuse that source.
    pub is_on_the_judge: bool,
}

/// A standard that the judge offers.
pub const fn standard(name: &'static str, year: u16, flags: &'static str) -> Standard {
    Standard { name, year, flags, is_on_the_judge: true }
}

impl Standard {
    pub fn with(&self, more_flags: &str) -> String {
        format!("{} {more_flags}", self.flags)
    }
}

/// What a source must be called and where it starts, and what its author should know.
#[derive(Default)]
pub struct Layout {
    /// `None` if it is the usual one, `Main`.
    pub file_stem: Option<String>,
    pub entry: String,
    pub note: Option<&'static str>,
    /// What must be changed, or the judge would refuse the file.
    pub changes: Vec<String>,
}

impl Language {
    /// Whether a build only checks the source, and finds the interpreter.
    pub fn is_interpreted(&self) -> bool {
        self.run.starts_with("{interpreter}")
    }

    pub fn for_version(&'static self, version: &str) -> &'static Language {
        self.variant.filter(|(word, _)| version.contains(word)).map_or(self, |(_, row)| row)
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
