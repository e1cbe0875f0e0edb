//! An input, and where it comes from.

use crate::terminal::excerpt;

const MOST_LINES_SHOWN: usize = 30;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Source {
    Stored,
    #[default]
    Small,
    FullSize,
}

/// Which input it is: its source, and its index there.
#[derive(Clone, Copy, PartialEq)]
pub struct Place(pub Source, pub usize);

#[derive(Default)]
pub struct Input {
    /// What a report calls it, as in `stored case samples/1`.
    pub title: String,
    pub source: Source,
    /// With plain line ends, and for a built-in problem in the statement's exact format.
    pub text: String,
    /// A stored input as it was saved. A solver of the workspace gets that, since it promises to
    /// cope with untidy text.
    pub untidy: Option<String>,
    pub answer: Option<StoredAnswer>,
}

#[derive(Clone)]
pub struct StoredAnswer {
    /// Its path, as the user would know it.
    pub file: String,
    pub text: String,
}

impl Input {
    /// One that the judge has made for a built-in problem, outside its sources.
    pub fn generated(text: String) -> Input {
        Input { text, ..Input::default() }
    }

    /// Its start, to be added to a message.
    pub(super) fn shown(&self) -> String {
        format!("\ninput:\n{}", excerpt(&self.text, 2, MOST_LINES_SHOWN))
    }
}
