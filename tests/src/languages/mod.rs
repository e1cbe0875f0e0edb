//! How each language is built and run, and what the judges allow it.

mod java;
mod language;
mod table;

pub use language::{standard, Language, Layout, Standard};
pub use table::{ALL, RUST};

use crate::process::environment::is_among;
use std::path::Path;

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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judges::{Judge, Limits};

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
