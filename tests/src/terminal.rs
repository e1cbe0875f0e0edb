//! Output for people: lines, colour, progress, and safe excerpts of what programs print.

use crate::text;
use std::io::{self, IsTerminal, Write};
use std::sync::{Mutex, PoisonError};

/// An input of up to this many bytes is worth reading whole.
pub const LARGEST_SHOWN_INPUT: usize = 400;

/// Advice is wrapped at the first width, and a quoted line is clipped at the second.
const PARAGRAPH_WIDTH: usize = 90;
const WIDEST_EXCERPT: usize = 220;
const CUT: &str = "... (the middle was cut)";

/// Prints a line. A reader that has gone away, as with `| head`, is no error.
pub fn say(line: impl AsRef<str>) {
    let _ = writeln!(io::stdout(), "{}", line.as_ref());
}

/// A remark on standard error, where scripts that read the report do not meet it.
pub fn note(remark: impl AsRef<str>) {
    warn(&format!("note: {}", remark.as_ref()));
}

/// A line on standard error.
pub fn warn(line: &str) {
    let _ = writeln!(io::stderr(), "{line}");
}

/// Green or red, but only on a terminal and without `NO_COLOR`.
pub fn paint(text: &str, is_good: bool) -> String {
    let is_refused = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    if is_refused || !io::stdout().is_terminal() {
        return text.to_string();
    }
    format!("\x1b[{}m{text}\x1b[0m", if is_good { 32 } else { 31 })
}

/// The start of `text`, indented, with invisible characters escaped.
pub fn excerpt(text: &str, indent: usize, most_lines: usize) -> String {
    let mut lines: Vec<String> =
        text.lines().take(most_lines).map(|line| clip(line, WIDEST_EXCERPT)).collect();
    match text.lines().count() - lines.len() {
        0 => {}
        more => lines.push(format!("... {more} more lines")),
    }
    let indented = lines.iter().map(|line| format!("{:indent$}{line}", "").trim_end().to_string());
    indented.collect::<Vec<_>>().join("\n")
}

/// The first and last lines of `text`, and those around its last indented block. A crash's message
/// stands just before or after its trace, which is that block. Of a long line, both ends are kept.
pub fn both_ends(text: &str) -> String {
    const FIRST_LINES: usize = 6;
    const BEFORE_TRACE: usize = 12;
    const OF_TRACE: usize = 2;
    const AFTER_TRACE: usize = 3;
    const LAST_LINES: usize = 5;
    let all: Vec<&str> = text.lines().collect();
    let is_indented = |line: &&str| line.starts_with([' ', '\t']);
    let trace_end = all.iter().rposition(is_indented).map_or(0, |last| last + 1);
    let above_trace = all[..trace_end].iter().rposition(|line| !is_indented(line));
    let trace_start = above_trace.map_or(0, |at| at + 1);
    let kept = [
        0..FIRST_LINES,
        trace_start.saturating_sub(BEFORE_TRACE)..trace_start + OF_TRACE,
        trace_end..trace_end + AFTER_TRACE,
        all.len().saturating_sub(LAST_LINES)..all.len(),
    ];
    let is_kept = |at: usize| kept.iter().any(|range| range.contains(&at));
    // A single line between two that are kept is no longer than the mark that would stand for it.
    let is_shown = |at: usize| is_kept(at) || is_kept(at + 1) && is_kept(at - 1);
    let mut shown = Vec::new();
    for (at, line) in all.iter().enumerate() {
        if is_shown(at) {
            shown.push(both_ends_of_line(line));
        } else if is_shown(at - 1) {
            shown.push(CUT.into());
        }
    }
    shown.join("\n")
}

fn both_ends_of_line(line: &str) -> String {
    const CHARACTERS_AT_EACH_END: usize = 80;
    let head_end = line.char_indices().nth(CHARACTERS_AT_EACH_END);
    let tail_start = line.char_indices().nth_back(CHARACTERS_AT_EACH_END);
    match (head_end, tail_start) {
        (Some((head_end, _)), Some((tail_start, _))) if head_end + 2 * CUT.len() < tail_start => {
            format!("{}{CUT} {}", &line[..head_end], &line[tail_start..])
        }
        _ => line.to_string(),
    }
}

/// A crash's message on one line, without its trace.
pub fn gist(errors: &str) -> String {
    let unindented =
        errors.lines().filter(|line| line.starts_with(|first: char| !first.is_whitespace()));
    clip(&unindented.collect::<Vec<_>>().join(" "), WIDEST_EXCERPT)
}

/// `text` in lines that fit a terminal.
pub fn wrap(text: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < PARAGRAPH_WIDTH => *line += &format!(" {word}"),
            _ => lines.push(word.to_string()),
        }
    }
    lines.join("\n")
}

/// At most `width` characters of `line`, with invisible characters escaped.
pub fn clip(line: &str, width: usize) -> String {
    let show = |next: char| {
        let escaped = text::is_invisible(next).then(|| next.escape_default().to_string());
        escaped.unwrap_or(next.into())
    };
    let ending = if line.chars().nth(width).is_some() { "..." } else { "" };
    line.chars().take(width).map(show).collect::<String>() + ending
}

/// `text` as one word of a command to paste.
pub fn shell_word(text: &str) -> String {
    if text.chars().all(|next| next.is_alphanumeric() || "/._-+".contains(next)) {
        return text.into();
    }
    format!("'{}'", text.replace('\'', r"'\''"))
}

/// Progress on standard error: one changing line on a terminal, a line a quarter elsewhere.
pub struct Progress {
    label: String,
    total: usize,
    done: Mutex<usize>,
}

impl Progress {
    pub fn new(label: String, total: usize) -> Progress {
        Progress { label, total, done: Mutex::new(0) }
    }

    /// Counts one more as done. The lock is held while it prints, so no thread can count backwards.
    pub fn advance(&self) {
        let Progress { label, total, .. } = self;
        let mut done = self.done.lock().unwrap_or_else(PoisonError::into_inner);
        *done += 1;
        if io::stderr().is_terminal() {
            let _ = write!(io::stderr(), "\r  {label}: {done} of {total}");
        } else if *done % total.div_ceil(4) == 0 && *done < *total {
            let _ = writeln!(io::stderr(), "  {label}: {done} of {total}");
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if io::stderr().is_terminal() {
            let _ = write!(io::stderr(), "\r{:60}\r", "");
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_crashs_message_is_kept_wherever_its_language_puts_it() {
        let (log, frames) = ("log\n".repeat(30), "    at frame\n".repeat(40));
        for crash in [
            format!("a.js:4\nthrow it;\n^\n\nTHE MESSAGE\n{frames}\nNode.js v20"),
            format!("THE MESSAGE\n+ actual - expected\n\n  [\n+   1\n-   2\n  ]\n\n{frames}  code: 1\n}}\n\nNode.js v20"),
            format!("Traceback:\n{frames}THE MESSAGE\n{log}"),
            "THE MESSAGE\nnote".into(),
        ] {
            let shown = super::both_ends(&(log.clone() + &crash));
            assert!(shown.contains("THE MESSAGE") && shown.lines().count() <= 32, "{shown}");
        }
    }
}
