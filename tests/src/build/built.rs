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
    folder: Scratch,
    /// For a copy of a kept build, the folder that its messages still name.
    compiled_in: Option<PathBuf>,
    file: String,
    pub layout: Layout,
    pub origin: Origin,
}

impl Built {
    pub fn new(folder: Scratch, language: &Language, layout: Layout, origin: Origin) -> Built {
        // A name that is no identifier is left for the compiler to refuse.
        let stem = layout.file_stem.replace(path::is_separator, "_");
        let file = format!("{stem}.{}", language.extensions[0]);
        Built { folder, compiled_in: None, file, layout, origin }
    }

    pub fn compiled_in(self, folder: PathBuf) -> Built {
        Built { compiled_in: Some(folder), ..self }
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn binary(&self) -> PathBuf {
        self.folder().join(format!("Main{}", env::consts::EXE_SUFFIX))
    }

    /// Writes the source, and our own files beside it.
    pub fn lay_out(&self, source: &str, support: &[(&str, &str)]) -> Result<()> {
        let mut files = support.iter().copied().chain([(self.file.as_str(), source)]);
        files.try_for_each(|(name, text)| self.folder.write(name, text.as_bytes()).map(drop))
    }

    /// The words of a command from the table of languages.
    pub fn fill(&self, command: &str) -> Vec<OsString> {
        let values = [
            ("{file}", self.prefix() + &self.file),
            ("{binary}", self.binary().display().to_string()),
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
        let folder = self.compiled_in.as_deref().unwrap_or(self.folder());
        let message = message.replace(&*folder.join("").to_string_lossy(), "");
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
