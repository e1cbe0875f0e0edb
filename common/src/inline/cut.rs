//! What a submission goes without.

use super::lexer::is_outer_doc;
use super::source::{Edit, Source};
use std::ops::Range;

/// For each item, or anything else, its tokens before its keyword. What a macro is given need not
/// be code, and is passed over. `visit` may give the token at which to go on.
fn each_head(source: &Source, mut visit: impl FnMut(Range<usize>) -> Option<usize>) {
    let mut start = 0;
    while start < source.len() {
        let keyword = source.keyword(start);
        start = match visit(start..keyword) {
            Some(next) => next,
            None if source.word(keyword) == "!" => source.after(keyword + 1),
            None => keyword + 1,
        };
    }
}

/// Cuts `#[cfg(test)]` and `#[test]` items. Other test code stays, for rustc to drop.
pub fn tests(source: &mut Source) -> Result<(), String> {
    const FOR_TESTS: [&str; 6] = ["[", "cfg", "(", "test", ")", "]"];
    if source.has(0, &["#", "!"]) && source.has(2, &FOR_TESTS) {
        return source.edit(vec![Edit::cut(source.tokens[7].end..source.text.len())]);
    }
    let mut cuts = Vec::new();
    each_head(source, |head| {
        let is_mark = |at: usize| {
            source.word(at) == "#"
                && (source.has(at + 1, &FOR_TESTS) || source.has(at + 1, &["[", "test", "]"]))
        };
        // After these it is one of a list, such as a generic parameter.
        let is_item = !matches!(source.word_before(head.start), "<" | "," | "(" | "[");
        let after =
            (is_item && head.clone().any(is_mark)).then(|| item_end(source, head.end))??;
        let (mut start, end) = (source.tokens[head.start].start, source.tokens[after - 1].end);
        // The blank lines above go too, unless that would pull code up into a comment.
        if source.text[end..].starts_with('\n') {
            start = source.text[..start].trim_end().len();
        }
        cuts.push(Edit::cut(start..end));
        Some(after)
    });
    source.edit(cuts)
}

/// The token after the item whose first keyword is at `at`, if it is an item.
fn item_end(source: &Source, mut at: usize) -> Option<usize> {
    let is_block = source.has(at, &["const", "{"]);
    let has_body = match source.word(at) {
        "mod" | "fn" | "impl" | "struct" | "enum" | "trait" => true,
        "const" => matches!(source.word(at + 1), "{" | "fn" | "unsafe" | "extern" | "async"),
        "use" | "static" | "type" => false,
        _ => return None,
    };
    // A closing bracket means that it was a field, as in `(#[cfg(test)] fn(), u8)`.
    while !matches!(source.word(at), "" | ")" | "]" | "}") {
        let next = source.after(at);
        // In `Grid<{ N + 1 }>` the braces are no body.
        let is_body = has_body && source.word(at) == "{" && !matches!(source.word(next), ">" | ",");
        if is_body || source.word(at) == ";" {
            return Some(next + usize::from(is_block && source.word(next) == ";"));
        }
        at = next;
    }
    None
}

/// Cuts a solver's `#![forbid]` and `#![deny]`. Cargo has applied them, and in one file they would
/// reach into `common`.
pub fn strict_lints(source: &mut Source) -> Result<(), String> {
    let (mut cuts, mut at) = (Vec::new(), 0);
    while source.has(at, &["#", "!", "["]) {
        let after = source.after(at + 2);
        if matches!(source.word(at + 3), "forbid" | "deny") {
            let bytes = source.tokens[at].start..source.tokens[after - 1].end;
            cuts.push(Edit::cut(with_its_line(&source.text, bytes)));
        }
        at = after;
    }
    source.edit(cuts)
}

/// Cuts the doc comments' examples, which may name modules that a submission lacks.
/// A picture, which is fenced as `text`, stays.
pub fn doctests(source: &mut Source) -> Result<(), String> {
    let (mut doctests, mut opened, mut end) = (Vec::new(), None, 0);
    // Where a cut that starts on the next line would begin: above any empty doc lines.
    let mut last_prose_end = 0;
    for line in source.text.split_inclusive('\n') {
        let start = end;
        end += line.len();
        let is_in_literal = source.tokens.iter().any(|it| it.start < start && start < it.end);
        let doc = ["///", "//!"].iter().find_map(|mark| line.trim().strip_prefix(mark));
        let doc = doc.filter(|_| !is_in_literal).map(str::trim);
        match (doc.and_then(|doc| doc.strip_prefix("```")), opened) {
            (Some(kind), None) => opened = Some((last_prose_end, kind != "text")),
            (Some(_), Some((from, is_test))) => {
                doctests.extend(is_test.then_some(from..end));
                opened = None;
            }
            (None, _) if doc.is_none() => opened = None,
            (None, _) => {}
        }
        if doc != Some("") {
            last_prose_end = end;
        }
    }
    source.edit(doctests.into_iter().map(Edit::cut).collect())
}

/// Cuts the docs of items. A module's stay, and so do those that hold a safety argument.
pub fn item_docs(source: &mut Source) -> Result<(), String> {
    let mut cuts = Vec::new();
    each_head(source, |head| {
        let is_module = source.word(head.end) == "mod";
        let docs = head.filter(|&at| is_outer_doc(source.word(at)));
        let argues = |at: usize| {
            ["# Safety", "SAFETY", "Safety:"].iter().any(|it| source.word(at).contains(it))
        };
        if !is_module && !docs.clone().any(argues) {
            cuts.extend(
                docs.map(|at| Edit::cut(with_its_line(&source.text, source.tokens[at].clone()))),
            );
        }
        None
    });
    source.edit(cuts)
}

/// The whole line, if nothing else is on it.
fn with_its_line(text: &str, bytes: Range<usize>) -> Range<usize> {
    let before = text[..bytes.start].trim_end_matches([' ', '\t']);
    let is_alone =
        (before.is_empty() || before.ends_with('\n')) && text[bytes.end..].starts_with('\n');
    if is_alone {
        before.len()..bytes.end + 1
    } else {
        bytes
    }
}
