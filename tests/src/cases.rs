//! Stored cases: `NAME.in` with `NAME.out` or `NAME.ans`. They are read, never rewritten.

use crate::problems::Problem;
use crate::{about, checkout, Result};
use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

/// More than twice the largest input that a solver takes.
const LARGEST_FILE: u64 = 256 << 20;

pub struct Case {
    /// As in `samples/1`.
    pub name: String,
    pub input: PathBuf,
}

pub fn find(problem: &dyn Problem) -> Result<Vec<Case>> {
    let mut cases = Vec::new();
    for kind in ["samples", "cases"] {
        for input in checkout::entries(&folder(kind, problem))? {
            if input.extension().is_some_and(|extension| extension == "in") {
                let name =
                    format!("{kind}/{}", input.file_stem().unwrap_or_default().to_string_lossy());
                cases.push(Case { name, input });
            }
        }
    }
    Ok(cases)
}

fn folder(kind: &str, problem: &dyn Problem) -> PathBuf {
    checkout::path("tests").join(kind).join(problem.name())
}

impl Case {
    pub fn answer(&self) -> Result<String> {
        let paths = ["out", "ans"].map(|extension| self.input.with_extension(extension));
        let path = paths.iter().find(|path| path.exists());
        let answer = read(path.ok_or("no answer: add a .out or .ans file of the same name")?)?;
        match answer.replace(['\u{FEFF}', '\u{200B}', '\x1A'], "") {
            blank if blank.trim().is_empty() => Err("the answer file is empty".to_string()),
            answer => Ok(answer),
        }
    }
}

/// The text of a file in UTF-8 or UTF-16.
pub fn read(path: &Path) -> Result<String> {
    let file = File::open(path).map_err(about(path))?;
    if file.metadata().map_err(about(path))?.len() > LARGEST_FILE {
        return Err(format!("{}: larger than {} MiB", path.display(), LARGEST_FILE >> 20));
    }
    let mut bytes = Vec::new();
    file.take(LARGEST_FILE).read_to_end(&mut bytes).map_err(about(path))?;
    let unit = match bytes[..] {
        [0xFF, 0xFE, ..] | [1..=127, 0, ..] => u16::from_le_bytes,
        [0xFE, 0xFF, ..] | [0, 1..=127, ..] => u16::from_be_bytes,
        _ => {
            return Ok(String::from_utf8(bytes)
                .unwrap_or_else(|bad| String::from_utf8_lossy(bad.as_bytes()).into()))
        }
    };
    // Half a unit at the end becomes a character that no input allows.
    let units = bytes.chunks(2).map(|pair| pair.try_into().map_or(0xFFFD, unit));
    Ok(String::from_utf16_lossy(&units.collect::<Vec<u16>>()))
}

/// Saves a counterexample under a name that is free both there and among the cases.
/// Gives the two paths and the folder in which to keep them.
pub fn save(
    problem: &dyn Problem,
    name: &str,
    input: &str,
    answer: &str,
) -> Result<([PathBuf; 2], PathBuf)> {
    let saved = checkout::path("target/counterexamples").join(problem.name());
    let kept = folder("cases", problem);
    fs::create_dir_all(&saved).map_err(about(&saved))?;
    let is_taken = |name: &str| {
        let files = ["in", "out", "ans"].map(|extension| format!("{name}.{extension}"));
        files.iter().any(|file| saved.join(file).exists() || kept.join(file).exists())
    };
    let (mut free, mut copy) = (name.to_string(), 1);
    while is_taken(&free) {
        copy += 1;
        free = format!("{name}-{copy}");
    }
    let paths = ["in", "out"].map(|extension| saved.join(format!("{free}.{extension}")));
    for (path, text) in paths.iter().zip([input, &format!("{answer}\n")]) {
        File::create_new(path)
            .and_then(|mut file| file.write_all(text.as_bytes()))
            .map_err(about(path))?;
    }
    Ok((paths, kept))
}
