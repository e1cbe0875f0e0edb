//! Why there is no program or no verdict, by who is to blame.
//!
//! No text turns into a `Fault` by itself, so `?` never chooses whom to blame.

use std::path::Path;
use std::{io, mem};

/// Each holds the words for the user.
#[derive(Clone, Debug)]
pub enum Fault {
    /// The compiler refused the source. For a solution, that is the verdict CE.
    Source(String),
    /// A stored case is damaged, or an input breaks the statement.
    Case(String),
    /// A program of the problem's folder has failed.
    Helper(String),
    /// Every reference is broken on an input, and these are their errors.
    References(String),
    /// The output may be right or wrong, and nothing here can tell.
    Undecided(Doubt, String),
    /// Nothing is wrong, but this is not a case to run.
    Skipped(String),
    /// A tool or a file cannot be used. This one ends the command.
    Machine(String),
}

/// What keeps a verdict from being given.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Doubt {
    /// Two references disagree on this input.
    Dispute,
    /// The reference contradicts the stored answer of another input, which the words show.
    OtherInput,
    /// The output may only round a tie the other way.
    Tie,
    /// Anything else about this input's answer, or the output.
    Answer,
}

impl Fault {
    /// For an I/O error on one of the judge's own files.
    pub fn of_machine_at(path: &Path) -> impl Fn(io::Error) -> Fault + '_ {
        move |error| Fault::Machine(crate::about(path)(error))
    }

    /// Rewords what a compiler said against the source, and leaves any other fault as it is.
    pub fn on_refusal(self, reword: impl FnOnce(String) -> Fault) -> Fault {
        match self {
            Fault::Source(said) => reword(said),
            other => other,
        }
    }

    /// The same fault, in other words.
    pub fn reworded(mut self, reword: impl FnOnce(&str) -> String) -> Fault {
        let words = self.words_mut();
        *words = reword(words);
        self
    }

    fn words_mut(&mut self) -> &mut String {
        use Fault::{Case, Helper, Machine, References, Skipped, Source, Undecided};
        let (Source(words)
        | Case(words)
        | Helper(words)
        | References(words)
        | Undecided(_, words)
        | Skipped(words)
        | Machine(words)) = self;
        words
    }
}

impl From<Fault> for String {
    fn from(mut fault: Fault) -> String {
        mem::take(fault.words_mut())
    }
}
