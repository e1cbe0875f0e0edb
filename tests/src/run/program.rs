//! A solution, compiled alone in an empty folder.

use super::scratch::Scratch;
use super::supervisor;
use super::verdict::Outcome;
use crate::problems::Limits;
use crate::settings::Settings;
use crate::{about, Result};
use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

pub struct Program {
    /// The executable and its arguments.
    pub words: Vec<OsString>,
    _folder: Scratch,
}

/// A program, or what its compiler said against it.
pub type Compiled = std::result::Result<Program, String>;

/// Checks the syntax, and names the real interpreter, since `python3` may be a slow wrapper.
const PYTHON_CHECK: &str =
    "import sys; compile(open('Main.py', 'rb').read(), 'Main.py', 'exec'); print(sys.executable)";

impl Program {
    /// Somebody's solution, in the language that its extension names.
    pub fn from_file(path: &Path, settings: &Settings) -> Result<Compiled> {
        let source = || fs::read(path).map_err(about(path));
        match path.extension().and_then(|extension| extension.to_str()) {
            Some("rs") => {
                let flags =
                    ["--cfg", "ONLINE_JUDGE", "--edition", settings.edition.unwrap_or("2021")];
                Program::rust(&source()?, settings.rustc.as_deref(), &flags)
            }
            Some("cpp") => {
                let compiler = env::var_os("CXX").map_or("g++".into(), PathBuf::from);
                Program::native(
                    "Main.cpp",
                    &source()?,
                    &compiler,
                    &["-O2", "-std=gnu++20", "-DONLINE_JUDGE"],
                )
            }
            Some("py") => Program::python(&source()?),
            _ => Err(format!("{}: expected a .rs, .cpp or .py file", path.display())),
        }
    }

    /// Compiles with `rustc -O` and `flags`.
    pub fn rust(source: &[u8], rustc: Option<&Path>, flags: &[&str]) -> Result<Compiled> {
        Program::native(
            "Main.rs",
            source,
            rustc.unwrap_or(Path::new("rustc")),
            &[&["-O"], flags].concat(),
        )
    }

    fn native(name: &str, source: &[u8], compiler: &Path, flags: &[&str]) -> Result<Compiled> {
        let folder = Scratch::new()?;
        folder.write(name, source)?;
        let executable = format!("Main{}", env::consts::EXE_SUFFIX);
        let said = call(compiler, &[flags, &["-o", &executable, name]].concat(), &folder)?;
        Ok(said.map(|_| Program {
            words: vec![folder.path().join(executable).into()],
            _folder: folder,
        }))
    }

    fn python(source: &[u8]) -> Result<Compiled> {
        let folder = Scratch::new()?;
        let script = folder.write("Main.py", source)?;
        let python = Path::new(if cfg!(windows) { "python" } else { "python3" });
        let said = call(python, &["-c", PYTHON_CHECK], &folder)?;
        Ok(said.map(|path| Program {
            words: vec![path.trim().into(), script.into()],
            _folder: folder,
        }))
    }

    pub fn judge(&self, input: &str, expected: &str, limits: Limits) -> Result<Outcome> {
        Ok(Outcome::new(supervisor::run(&self.words, input, limits)?, expected, limits))
    }
}

/// Runs a compiler in `folder`. The inner result is its output or its complaint.
fn call(
    compiler: &Path,
    arguments: &[&str],
    folder: &Scratch,
) -> Result<std::result::Result<String, String>> {
    let missing = |error: io::Error| {
        format!("cannot start the compiler {}: {error}; is it installed?", compiler.display())
    };
    // A relative path would be lost in the other folder; a bare name is looked up on PATH.
    let is_bare = compiler.components().count() == 1;
    let path = if is_bare { compiler.into() } else { path::absolute(compiler).map_err(missing)? };
    let done =
        Command::new(path).args(arguments).current_dir(folder.path()).output().map_err(missing)?;
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    Ok(if done.status.success() { Ok(text(&done.stdout)) } else { Err(text(&done.stderr)) })
}
