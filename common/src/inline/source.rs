//! Source text that can be edited, whose every line knows where it was written.

use super::lexer;
use std::ops::Range;

pub struct Source {
    pub text: String,
    pub tokens: Vec<Range<usize>>,
    /// The `path:line` of each line.
    pub places: Vec<String>,
}

/// Some bytes of a source, and what takes their place.
pub struct Edit {
    pub bytes: Range<usize>,
    pub text: String,
    /// For each line that `text` starts.
    pub places: Vec<String>,
}

impl Edit {
    pub fn cut(bytes: Range<usize>) -> Edit {
        Edit { bytes, text: String::new(), places: Vec::new() }
    }

    /// Within a line.
    pub fn insert(offset: usize, text: &str) -> Edit {
        Edit { text: text.into(), ..Edit::cut(offset..offset) }
    }
}

impl Source {
    pub fn new(path: &str, text: &str) -> Result<Source, String> {
        // rustc does the same, even inside literals.
        let text = text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n");
        let places = (1..=text.split('\n').count()).map(|line| format!("{path}:{line}")).collect();
        let mut source = Source { text, tokens: Vec::new(), places };
        source.edit(Vec::new())?;
        Ok(source)
    }

    /// The edits are in order, and do not overlap.
    pub fn edit(&mut self, edits: Vec<Edit>) -> Result<(), String> {
        for Edit { bytes, text, places } in edits.into_iter().rev() {
            let (first, last) = (self.line(bytes.start), self.line(bytes.end));
            // What is left of the first and the last line becomes one, which is the last if it is whole.
            let kept = usize::from(!self.text[..bytes.end].ends_with('\n'));
            self.places.splice(first + kept..last + kept, places);
            self.text.replace_range(bytes, &text);
        }
        self.tokens = lexer::tokens(&self.text).map_err(|offset| {
            format!(
                "{}: this comment or literal never ends; close it",
                self.places[self.line(offset)]
            )
        })?;
        Ok(())
    }

    fn line(&self, offset: usize) -> usize {
        self.text[..offset].matches('\n').count()
    }

    /// The text without blank lines around it, and the place of each line.
    pub fn trimmed(&self) -> (&str, &[String]) {
        let (text, first) =
            (self.text.trim(), self.line(self.text.len() - self.text.trim_start().len()));
        (text, &self.places[first..=first + text.matches('\n').count()])
    }

    /// The `path:line` of a token.
    pub fn place(&self, at: usize) -> &str {
        &self.places[self.line(self.tokens[at.min(self.len() - 1)].start)]
    }

    pub fn len(&self) -> usize {
        self.tokens.len()
    }

    /// The text of a token, or nothing beyond either end.
    pub fn word(&self, at: usize) -> &str {
        self.tokens.get(at).map_or("", |token| &self.text[token.clone()])
    }

    pub fn word_before(&self, at: usize) -> &str {
        self.word(at.wrapping_sub(1))
    }

    /// The text from one token to another, both included.
    pub fn span(&self, first: usize, last: usize) -> &str {
        &self.text[self.tokens[first].start..self.tokens[last].end]
    }

    /// Whether `words` stand at `at`, where `_` stands for any token.
    pub fn has(&self, at: usize, words: &[&str]) -> bool {
        (at..).zip(words).all(|(at, &word)| word == "_" || self.word(at) == word)
    }

    pub fn refusal(&self, at: usize, reason: &str) -> String {
        format!("{}: {reason}", self.place(at))
    }

    /// The token after the one at `at`, or after the whole group if that opens one.
    pub fn after(&self, mut at: usize) -> usize {
        let mut depth = 0;
        loop {
            depth += match self.word(at) {
                "(" | "[" | "{" => 1,
                ")" | "]" | "}" => -1,
                _ => 0,
            };
            at += 1;
            if depth <= 0 || at >= self.len() {
                return at;
            }
        }
    }

    /// The first token from `at` that is no doc comment, attribute or visibility.
    pub fn keyword(&self, mut at: usize) -> usize {
        loop {
            if self.has(at, &["#", "["]) || self.has(at, &["pub", "("]) {
                at = self.after(at + 1);
            } else if self.word(at) == "pub" || lexer::is_outer_doc(self.word(at)) {
                at += 1;
            } else {
                return at;
            }
        }
    }
}
