//! The files that users name, as text.

use crate::{about, checkout, Result};
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

/// More than twice the largest input that a solver takes.
pub const LARGEST_FILE: u64 = 256 << 20;

/// Stands for bytes that could not be decoded.
pub const UNDECODED: char = char::REPLACEMENT_CHARACTER;

/// The text of a file in UTF-8 or UTF-16, without its byte order mark.
pub fn read(path: &Path) -> Result<String> {
    let (text, complaint) = read_leniently(path)?;
    complaint.map_or(Ok(text), Err)
}

/// For a file that may have comments in another encoding. Also gives what `read` would complain of.
pub fn read_leniently(path: &Path) -> Result<(String, Option<String>)> {
    let file = File::open(path).map_err(about(path))?;
    if file.metadata().map_err(about(path))?.len() > LARGEST_FILE {
        return Err(format!("{}: larger than {} MiB", path.display(), LARGEST_FILE >> 20));
    }
    let mut bytes = Vec::new();
    file.take(LARGEST_FILE).read_to_end(&mut bytes).map_err(about(path))?;
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        // Half a unit at the end becomes half a pair, which is invalid too.
        let units: Vec<u16> =
            bytes.chunks(2).map(|pair| pair.try_into().map_or(0xD800, unit)).collect();
        String::from_utf16(&units).map_err(|_| String::from_utf16_lossy(&units))
    };
    let decoded = match bytes[..] {
        [0xFF, 0xFE, ..] | [1..=127, 0, ..] => utf16(u16::from_le_bytes),
        [0xFE, 0xFF, ..] | [0, 1..=127, ..] => utf16(u16::from_be_bytes),
        _ => String::from_utf8(bytes)
            .map_err(|error| String::from_utf8_lossy(error.as_bytes()).into()),
    };
    let complaint = decoded.as_ref().err().map(|text| {
        let line = text.split(UNDECODED).next().unwrap_or_default().split('\n').count();
        format!("{} is not UTF-8, first on line {line}; save it as UTF-8", checkout::show(path))
    });
    let (Ok(text) | Err(text)) = decoded;
    Ok((text.trim_start_matches('\u{FEFF}').into(), complaint))
}

/// As a judge has it: every line ends in a line feed alone, the last too.
pub fn with_plain_line_ends(text: &str) -> String {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    if text.is_empty() || text.ends_with('\n') {
        text
    } else {
        text + "\n"
    }
}

/// The number that follows `key`, as in the files of `/proc`.
pub fn number_after(key: &str, text: &str) -> Option<u64> {
    text.split(key).nth(1)?.split_whitespace().next()?.parse().ok()
}

/// The count with its noun, as in `1 case` and `2 cases`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn has_any(text: &str, words: &[&str]) -> bool {
    words.iter().any(|word| text.contains(word))
}

/// Whether `word` stands in `text`, and not only as a part of a longer name.
pub fn has_word(text: &str, word: &str) -> bool {
    let is_of_a_name = |next: char| next.is_alphanumeric() || next == '_';
    text.match_indices(word).any(|(start, _)| {
        let (before, after) = (&text[..start], &text[start + word.len()..]);
        !before.ends_with(is_of_a_name) && !after.starts_with(is_of_a_name)
    })
}

pub fn is_blank(text: &str) -> bool {
    text.trim().is_empty()
}

/// Whether a terminal shows nothing for it, or only what looks like a space.
pub fn is_invisible(character: char) -> bool {
    !matches!(character, '\t' | '\\' | '\'' | '"') && character.escape_debug().len() > 1
}

/// Not every shell expands the `~` in `NAME=~/file`.
pub fn expand_home(path: &str) -> PathBuf {
    match (path.strip_prefix("~/"), std::env::var_os("HOME")) {
        (Some(rest), Some(home)) => PathBuf::from(home).join(rest),
        _ => path.into(),
    }
}
