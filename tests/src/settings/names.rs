//! Which settings there are, and what is taken for a slip.

use crate::catalog::layout;
use crate::languages;
use std::path::Path;

pub struct Setting {
    pub name: &'static str,
    /// For the help: its kind of value, and what it does.
    pub value: &'static str,
    pub purpose: &'static str,
    /// The commands that heed it, and those of them that take it from the environment too.
    pub commands: &'static [&'static str],
    pub from_environment: &'static [&'static str],
    /// Whether it is a command, such as a compiler, which the environment holds for other tools too.
    pub is_command: bool,
    /// If there are any, no other value is allowed.
    pub choices: &'static [&'static str],
}

impl Setting {
    const fn new(
        name: &'static str,
        value: &'static str,
        commands: &'static [&'static str],
        purpose: &'static str,
    ) -> Setting {
        Setting {
            name,
            value,
            purpose,
            commands,
            from_environment: &[],
            is_command: false,
            choices: &[],
        }
    }

    /// For the commands that run a solution.
    const fn for_runs(name: &'static str, value: &'static str, purpose: &'static str) -> Setting {
        Setting::new(name, value, &["check", "stress", "bench"], purpose)
    }

    const fn command(name: &'static str, purpose: &'static str) -> Setting {
        Setting { is_command: true, ..Setting::for_runs(name, "command", purpose) }
    }

    /// Only for the first release's settings: short names mean other things to other programs.
    const fn also_from_environment(self) -> Setting {
        Setting { from_environment: self.commands, ..self }
    }

    const fn one_of(self, choices: &'static [&'static str]) -> Setting {
        Setting { choices, ..self }
    }
}

pub const ALL: &[Setting] = &[
    Setting::new(
        "PROBLEM",
        "name",
        &["build", "check", "stress", "explain", "bench"],
        "only this one",
    )
    .also_from_environment(),
    Setting::for_runs("SOLUTION", "path", "your own source file").also_from_environment(),
    Setting::command("RUN", "your own program, in any language"),
    Setting::for_runs("JUDGE", "name", "whose rules yours gets: boj, or codeforces"),
    Setting::for_runs("TIME_LIMIT", "seconds", "in place of the judge's"),
    Setting {
        from_environment: &["explain"],
        ..Setting::new(
            "CASE",
            "path",
            &["check", "explain"],
            "an input file, or a name such as samples/7",
        )
    },
    Setting::new("ROUND", "number", &["explain"], "draw only this round"),
    Setting::new("SEED", "number", &["stress", "bench"], "which inputs to generate")
        .also_from_environment(),
    Setting::new("COUNT", "number", &["stress"], "how many small inputs to try")
        .also_from_environment(),
    Setting::for_runs("JUDGE_RUSTC", "path", "compile Rust with this rustc")
        .also_from_environment(),
    Setting::for_runs("EDITION", "year", "compile Rust in this edition")
        .also_from_environment()
        .one_of(&languages::EDITIONS),
    Setting::command("CXX", "compile C++ with this, flags and all").also_from_environment(),
    Setting::command("CC", "compile C with this, flags and all"),
    Setting::command("PYTHON", "run Python with this, such as pypy3"),
];

/// The setting that an unknown `name` is a slip of the keys for.
pub fn misspelt(name: &str) -> Option<&'static str> {
    let slips = |known: &str| distance(name.to_uppercase().as_bytes(), known.as_bytes());
    let allowed = |known: &str| match known.len() {
        ..=2 => 0,
        3..=6 => 1,
        _ => 2,
    };
    let near =
        ALL.iter().map(|setting| setting.name).filter(|known| slips(known) <= allowed(known));
    near.min_by_key(|known| slips(known))
}

/// The setting that takes such a file, unless `name` is a variable of some runtime.
pub fn for_file(name: &str, value: &str) -> Option<&'static str> {
    if languages::is_steered_by(name) {
        return None;
    } else if languages::is_source(Path::new(value)) {
        return Some("SOLUTION");
    }
    layout::is_input(Path::new(value)).then_some("CASE")
}

/// The fewest letters to add, drop, change or swap with the next.
fn distance(one: &[u8], other: &[u8]) -> usize {
    let mut costs = vec![vec![0; other.len() + 1]; one.len() + 1];
    for (i, j) in (0..=one.len()).flat_map(|i| (0..=other.len()).map(move |j| (i, j))) {
        costs[i][j] = if i == 0 || j == 0 {
            i + j
        } else if one[i - 1] == other[j - 1] {
            costs[i - 1][j - 1]
        } else {
            let is_swap =
                i > 1 && j > 1 && (one[i - 2], one[i - 1]) == (other[j - 1], other[j - 2]);
            let changed = if is_swap { costs[i - 2][j - 2] } else { costs[i - 1][j - 1] };
            1 + changed.min(costs[i - 1][j]).min(costs[i][j - 1])
        };
    }
    costs[one.len()][other.len()]
}

#[cfg(test)]
mod tests {
    #[test]
    fn slips_are_told_from_other_variables() {
        for (slip, meant) in [
            ("SOLUTON", "SOLUTION"),
            ("SOULTOIN", "SOLUTION"),
            ("problem", "PROBLEM"),
            ("PROBLEMS", "PROBLEM"),
            ("SEDE", "SEED"),
            ("CONT", "COUNT"),
            ("TimeLimit", "TIME_LIMIT"),
            ("cxx", "CXX"),
        ] {
            assert_eq!(super::misspelt(slip), Some(meant));
        }
        for other in ["MISTAKE", "RUSTC", "CXXFLAGS", "PYTHONPATH", "GCC", "V", "CARGO", "TMPDIR"] {
            assert_eq!(super::misspelt(other), None, "{other}");
        }
    }
}
