//! The files that users name, as text.

use crate::{about, Result};
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

/// More than twice the largest input that a solver takes.
pub const LARGEST_FILE: u64 = 256 << 20;

/// The text of a file in UTF-8 or UTF-16, without its byte order mark.
pub fn read(path: &Path) -> Result<String> {
    let file = File::open(path).map_err(about(path))?;
    if file.metadata().map_err(about(path))?.len() > LARGEST_FILE {
        return Err(format!("{}: larger than {} MiB", path.display(), LARGEST_FILE >> 20));
    }
    let mut bytes = Vec::new();
    file.take(LARGEST_FILE).read_to_end(&mut bytes).map_err(about(path))?;
    // Half a unit at the end becomes a character that no input allows.
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units = bytes.chunks(2).map(|pair| pair.try_into().map_or(0xFFFD, unit));
        String::from_utf16_lossy(&units.collect::<Vec<u16>>()).into()
    };
    let text = match bytes[..] {
        [0xFF, 0xFE, ..] | [1..=127, 0, ..] => utf16(u16::from_le_bytes),
        [0xFE, 0xFF, ..] | [0, 1..=127, ..] => utf16(u16::from_be_bytes),
        _ => String::from_utf8_lossy(&bytes),
    };
    Ok(text.trim_start_matches('\u{FEFF}').into())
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
