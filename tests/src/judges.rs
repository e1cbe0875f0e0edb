//! The online judges, and what they allow.

use std::time::Duration;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Judge {
    #[default]
    Boj,
    Codeforces,
}

impl Judge {
    pub const ALL: [Judge; 2] = [Judge::Boj, Judge::Codeforces];

    pub fn name(self) -> &'static str {
        match self {
            Judge::Boj => "BOJ",
            Judge::Codeforces => "Codeforces",
        }
    }

    /// What a verdict by its rules does not cover.
    pub fn caveat(self) -> Option<&'static str> {
        (self == Judge::Codeforces).then_some(
            "Codeforces runs Windows, which is not imitated; docs/judges.md lists what differs",
        )
    }
}

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    /// In bytes.
    pub memory: u64,
}

impl Limits {
    pub const fn new(seconds: u64, mebibytes: u64) -> Limits {
        Limits { time: Duration::from_secs(seconds), memory: mebibytes << 20 }
    }
}

type Name = &'static str;

/// A problem as one judge sets it, before any language's allowance.
pub struct Listing {
    pub judge: Judge,
    pub number: Name,
    pub title: Name,
    pub limits: Limits,
}

impl Listing {
    pub const fn new(judge: Judge, number: Name, title: Name, limits: Limits) -> Listing {
        Listing { judge, number, title, limits }
    }
}
