//! How each language is built and run, and what the judges allow it.

mod java;
mod language;
mod table;

pub use language::{standard, FewerCalls, Language, Layout, Measure, Standard, Terms};
pub use table::{ALL, RUST};

use crate::process::environment::is_among;
use std::path::Path;

pub const EDITIONS: [&str; 4] = ["2015", "2018", "2021", "2024"];

/// Sources that RUN can judge, once they are built.
const OTHER_EXTENSIONS: &[&str] = &["kt", "go", "cs", "rb", "swift", "ts", "scala", "hs", "php"];

fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// The row for a file's extension.
pub fn of(path: &Path) -> Option<&'static Language> {
    ALL.iter().find(|row| row.extensions.contains(&extension(path).as_str()))
}

pub fn is_source(path: &Path) -> bool {
    of(path).is_some() || OTHER_EXTENSIONS.contains(&extension(path).as_str())
}

/// Whether `setting` has an effect on a solution in this file, or on our own without one.
pub fn heeds(setting: &str, solution: Option<&Path>) -> bool {
    let lists = |row: &Language| row.settings.contains(&setting);
    !ALL.iter().any(lists) || solution.map_or(Some(&RUST), of).is_some_and(lists)
}

pub fn is_steered_by(variable: &str) -> bool {
    ALL.iter().any(|row| is_among(variable, row.steered_by))
}

/// The extensions of all our languages, as in `.rs .c .cpp`.
pub fn extensions() -> String {
    let all = ALL.iter().flat_map(|row| row.extensions);
    all.map(|extension| format!(".{extension}")).collect::<Vec<_>>().join(" ")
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
        let rows = || ALL.iter().chain([&table::PYPY]);
        let on_boj: Vec<_> = rows().map(|row| allowed(row, Judge::Boj, 512)).collect();
        let expected = [
            ("Rust", 2, 528),
            ("C", 2, 512),
            ("C++", 2, 512),
            ("Java", 5, 1040),
            ("Python 3", 8, 1056),
            ("node.js", 8, 1024),
            ("PyPy3", 8, 1152),
        ];
        assert_eq!(on_boj, expected);
        assert!(rows().all(|row| allowed(row, Judge::Codeforces, 256) == (row.name, 2, 256)));
    }
}
