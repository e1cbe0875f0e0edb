//! The folder in which a copy of a source is compiled, and what is said of that copy.

use super::tool::split_words;
use crate::languages::{Language, Layout};
use crate::process::launch;
use crate::process::scratch::Scratch;
use crate::Result;
use std::env;
use std::ffi::OsString;
use std::path::{self, Path, PathBuf};

/// What the compiled copy is to its author.
#[derive(Clone)]
pub enum Origin {
    File(String),
    /// For each line of a joined file, its `path:line`.
    Lines(Vec<String>),
}

pub struct Built {
    folder: PathBuf,
    /// `None` for a build that is kept.
    scratch: Option<Scratch>,
    file: String,
    pub layout: Layout,
    pub origin: Origin,
}

impl Built {
    pub fn new(folder: PathBuf, language: &Language, layout: Layout, origin: Origin) -> Built {
        // A name that is no identifier is left for the compiler to refuse.
        let stem = layout.file_stem.replace(path::is_separator, "_");
        Built {
            folder,
            scratch: None,
            file: format!("{stem}.{}", language.extensions[0]),
            layout,
            origin,
        }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Writes the source, and our own files beside it. The folder then goes when the build does.
    pub fn lay_out(
        &mut self,
        folder: Scratch,
        source: &str,
        support: &[(&str, &str)],
    ) -> Result<()> {
        for (name, text) in support.iter().copied().chain([(self.file.as_str(), source)]) {
            folder.write(name, text.as_bytes())?;
        }
        self.scratch = Some(folder);
        Ok(())
    }

    /// The words of a command from the table of languages.
    pub fn fill(&self, command: &str) -> Vec<OsString> {
        let binary = format!("Main{}", env::consts::EXE_SUFFIX);
        let values = [
            ("{file}", self.prefix() + &self.file),
            ("{binary}", self.prefix() + &binary),
            ("{entry}", self.layout.entry.clone()),
            ("{classes}", self.classes()),
            ("{folder}/", self.prefix()),
            ("{folder}", self.folder().display().to_string()),
        ];
        // Words are split first, so that a value stays one word.
        let fill =
            |word: String| values.iter().fold(word, |it, (key, value)| it.replace(key, value));
        split_words(command).into_iter().map(|word| fill(word).into()).collect()
    }

    /// A command as it would be typed in the folder.
    pub fn show(&self, words: &[OsString]) -> String {
        let line = words.join(" ".as_ref()).to_string_lossy().replace(&self.prefix(), "");
        line.replace(&*self.folder().to_string_lossy(), ".").replace(&self.classes(), ".")
    }

    /// The folder as a class path, which a `:` in TMPDIR would split.
    fn classes(&self) -> String {
        launch::way_from_run(self.folder()).display().to_string()
    }

    /// What the path of each of its files starts with.
    fn prefix(&self) -> String {
        self.folder().join("").display().to_string()
    }

    /// Makes a compiler's or a program's message point to the author's own file.
    pub fn locate(&self, message: &str) -> String {
        let message = message.replace(&self.prefix(), "");
        let lines = match &self.origin {
            Origin::File(path) => return message.replace(&self.file, path),
            Origin::Lines(lines) => lines,
        };
        let mark = format!("{}:", self.file);
        let mut pieces = message.split(&mark);
        let start = pieces.next().unwrap_or_default().to_string();
        pieces.fold(start, |text, piece| {
            let rest = piece.trim_start_matches(|it: char| it.is_ascii_digit());
            let number = piece[..piece.len() - rest.len()].parse::<usize>().ok();
            match number.and_then(|number| lines.get(number.checked_sub(1)?)) {
                Some(place) => text + place + rest,
                None => text + &mark + piece,
            }
        })
    }
}
