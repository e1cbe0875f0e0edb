//! Calling the solvers in this process, and the judge in a checkout of its own.

use crate::{board_solver, maze_solver};
use common::input::{Result, Scanner};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::{env, fs, process};

pub type Solve = fn(&mut Scanner) -> Result<String>;

pub const FASTEST: Solve = board_solver::solve;
pub const PORTABLE: Solve = |scanner| {
    let (mut board, players) = board_solver::parse(scanner)?;
    board.use_portable_path();
    Ok(board_solver::play(board, players))
};
pub const MAZE: Solve = maze_solver::solve;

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
        let folders = [
            "common",
            "expansion-game",
            "maaaaaaaaze",
            "tests/src",
            "tests/suite",
            "tests/samples",
        ];
        let files = ["Cargo.toml", "Cargo.lock", "tests/Cargo.toml"];
        let mut unread: Vec<String> =
            folders.iter().chain(&files).map(|path| path.to_string()).collect();
        while let Some(path) = unread.pop() {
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
        command.env_remove("CARGO_TARGET_DIR").env_remove("RUST_BACKTRACE");
        command
    }

    pub fn judge(&self, arguments: &[&str]) -> Said {
        Said::from(self.command(arguments).output().unwrap())
    }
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
