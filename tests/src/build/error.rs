//! Why a build gave no program.

/// Whose fault it is that there is no program.
pub enum BuildError {
    /// What the compiler said against the source. For a solution, that is the verdict CE.
    Source(String),
    /// A tool or a folder failed, so nothing is known of the source.
    Machine(String),
}

pub type Build<T> = std::result::Result<T, BuildError>;

impl From<String> for BuildError {
    fn from(reason: String) -> BuildError {
        BuildError::Machine(reason)
    }
}

impl From<BuildError> for String {
    fn from((BuildError::Source(reason) | BuildError::Machine(reason)): BuildError) -> String {
        reason
    }
}

impl BuildError {
    /// Rewords what was said against the source.
    pub fn reword(self, reword: impl FnOnce(String) -> String) -> BuildError {
        match self {
            BuildError::Source(said) => BuildError::Source(reword(said)),
            machine => machine,
        }
    }
}

pub fn is_refused<T>(build: &Build<T>) -> bool {
    matches!(build, Err(BuildError::Source(_)))
}
