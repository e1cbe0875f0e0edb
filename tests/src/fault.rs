//! Why there is no program or no verdict, by who is to blame.
//!
//! No text turns into a `Fault` by itself, so `?` never chooses whom to blame.

use std::io;
use std::path::Path;

/// Each holds the words for the user.
#[derive(Clone, Debug)]
pub enum Fault {
    /// The compiler refused the source. For a solution, that is the verdict CE.
    Source(String),
    /// A stored case is damaged, or an input breaks the statement.
    Case(String),
    /// A reference, generator or checker of the problem's folder has failed.
    Helper(String),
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
}

impl From<Fault> for String {
    fn from(fault: Fault) -> String {
        use Fault::{Case, Helper, Machine, Skipped, Source, Undecided};
        let (Source(words)
        | Case(words)
        | Helper(words)
        | Undecided(_, words)
        | Skipped(words)
        | Machine(words)) = fault;
        words
    }
}
