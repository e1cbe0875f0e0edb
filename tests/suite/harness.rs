//! Calling the solvers in this process, and the judge in a checkout of its own.

use crate::{board_solver, maze_solver};
use common::input::{Result, Scanner};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::{env, fs, process};

pub const BOARDS: &str = "PROBLEM=expansion-game";
pub const MAZES: &str = "PROBLEM=maaaaaaaaze";

pub type Solve = fn(&mut Scanner) -> Result<String>;

pub const FASTEST: Solve = board_solver::solve;
pub const PORTABLE: Solve = |scanner| {
    let (mut board, mut players) = board_solver::parse(scanner)?;
    board.use_portable_path();
    Ok(board_solver::play(&mut board, &mut players))
};
pub const MAZE_SOLVER: Solve = maze_solver::solve;

pub fn solve(solver: Solve, input: impl AsRef<[u8]>) -> Result<String> {
    solver(&mut Scanner::new(&mut input.as_ref()))
}

pub fn root() -> PathBuf {
    Path::new(&env::var_os("CARGO_MANIFEST_DIR").unwrap()).parent().unwrap().into()
}

/// A temporary checkout, at a path with spaces.
pub struct Checkout(pub PathBuf);

impl Checkout {
    pub fn empty(name: &str) -> Checkout {
        let path = env::temp_dir().join(format!("{name} checkout {}", process::id()));
        fs::create_dir_all(path.join("tests")).unwrap();
        Checkout(path.canonicalize().unwrap())
    }

    pub fn write(&self, path: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.0.join(path).parent().unwrap()).unwrap();
        fs::write(self.0.join(path), contents).unwrap();
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.0.join(path)).unwrap()
    }

    /// Copies the project's sources, with Windows line ends.
    pub fn with_sources(self) -> Checkout {
        let names =
            fs::read_dir(root()).unwrap().map(|it| it.unwrap().file_name().into_string().unwrap());
        // Every member, so that a new one breaks no test.
        let mut unread: Vec<String> =
            names.filter(|name| root().join(name).join("Cargo.toml").exists()).collect();
        unread.extend(["Cargo.toml", "Cargo.lock"].map(String::from));
        while let Some(path) = unread.pop() {
            if path == "tests/cases" {
                continue;
            }
            match fs::read_dir(root().join(&path)) {
                Ok(entries) => unread.extend(
                    entries
                        .map(|it| format!("{path}/{}", it.unwrap().file_name().to_string_lossy())),
                ),
                Err(_) => {
                    let text = String::from_utf8_lossy(&fs::read(root().join(&path)).unwrap())
                        .into_owned();
                    self.write(&path, text.replace("\r\n", "\n").replace('\n', "\r\n"));
                }
            }
        }
        self
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_judge"));
        command
            .args(arguments)
            .current_dir(&self.0)
            .env("CARGO_MANIFEST_DIR", self.0.join("tests"));
        forget_outer_settings(&mut command);
        command
    }

    /// Written by a shell, since a file that this process had open may be too busy to run.
    pub fn script(&self, path: &str, lines: &str) {
        let write = r#"mkdir -p "$(dirname "$0")" && printf '#!/bin/sh\n%s\n' "$1" > "$0" && chmod +x "$0""#;
        said(Command::new("sh").args(["-c", write, path, lines]).current_dir(&self.0)).passed();
    }

    /// Runs the project's Makefile here, with a `cargo` that starts the judge that is already built.
    pub fn make(&self, arguments: &[&str]) -> Command {
        let cargo = "case $1 in\n\
            build) [ ! -e broken ];;\n\
            run) while [ \"$1\" != -- ]; do shift; done; shift; exec \"$BUILT_JUDGE\" \"$@\";;\n\
            esac\n";
        if !self.0.join("bin/cargo").exists() {
            self.script("bin/cargo", cargo);
            self.write("target/debug/judge", "");
        }
        let mut command = Command::new("make");
        command.arg("--file").arg(root().join("Makefile")).args(arguments).current_dir(&self.0);
        command.env("PATH", format!("{}/bin:{}", self.0.display(), env::var("PATH").unwrap()));
        command.env("BUILT_JUDGE", env!("CARGO_BIN_EXE_judge"));
        forget_outer_settings(command.env("CARGO_MANIFEST_DIR", self.0.join("tests")));
        command
    }

    /// Runs make with the words that a shell finds in `line`.
    #[cfg(unix)]
    pub fn paste_after_make(&self, line: &str) -> Said {
        let words = said(Command::new("sh").args(["-c", &format!("printf '%s\\n' {line}")])).out;
        said(&mut self.make(&words.lines().collect::<Vec<_>>()))
    }

    /// Compiles a solution once, for a test that gives it to the judge as RUN many times.
    pub fn compile(&self, name: &str, source: &str) {
        self.write(&format!("{name}.rs"), source);
        let mut rustc = Command::new("rustc");
        said(rustc.args(["--edition=2021", "-O", &format!("{name}.rs")]).current_dir(&self.0))
            .passed();
    }

    /// A case of expansion-game whose answer is 1, and whose speed can tell a solution what to do.
    pub fn add_case(&self, name: &str, speed: usize) {
        self.write(
            &format!("tests/cases/expansion-game/{name}.in"),
            format!("1 1 1\n{speed}\n1\n"),
        );
        self.write(&format!("tests/cases/expansion-game/{name}.out"), "1\n");
    }

    pub fn judge(&self, arguments: &[&str]) -> Said {
        said(&mut self.command(arguments))
    }
}

fn forget_outer_settings(command: &mut Command) {
    let names = "CARGO_TARGET_DIR RUST_BACKTRACE MAKEFLAGS MAKELEVEL PROBLEM SOLUTION RUN JUDGE \
                 TIME_LIMIT MEMORY_LIMIT CASE ROUND SEED COUNT JUDGE_RUSTC EDITION CXX CC PYTHON \
                 FORCE_COLOR CLICOLOR_FORCE RUSTC_BOOTSTRAP RUST_MIN_STACK LD_PRELOAD GLIBC_TUNABLES \
                 LIBRARY_PATH COMPILER_PATH GCC_EXEC_PREFIX";
    for name in names.split(' ') {
        command.env_remove(name);
    }
    // The judge would mention these.
    for (name, _) in env::vars_os() {
        if name.to_string_lossy().to_uppercase().starts_with("MALLOC") {
            command.env_remove(name);
        }
    }
}

pub fn said(command: &mut Command) -> Said {
    Said::from(command.output().unwrap())
}

/// Times and memory differ from run to run.
pub fn without_costs(report: &str) -> String {
    let cut = |line: &str| match line.split_once(" ms ") {
        Some((start, _)) => {
            format!("{} [cost]\n", start.trim_end_matches(char::is_numeric).trim_end())
        }
        None => format!("{line}\n"),
    };
    report.lines().map(cut).collect()
}

impl Drop for Checkout {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}

#[derive(Debug)]
pub struct Said {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl From<Output> for Said {
    fn from(output: Output) -> Said {
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Said { code: output.status.code(), out, err }
    }
}

impl Said {
    #[track_caller]
    pub fn passed(self) -> String {
        assert_eq!(self.code, Some(0), "{}{}", self.out, self.err);
        self.out
    }

    #[track_caller]
    pub fn failed(self) -> Said {
        assert_eq!(self.code, Some(1), "{}{}", self.out, self.err);
        self
    }
}
