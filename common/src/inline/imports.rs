//! Makes an import mean in edition 2015 what it means under cargo. There its first name is looked
//! up where it stands; in 2015, at the top of the file.

use super::paths::{modules_around, segments_before, unquoted, with_imports};
use super::source::{Edit, Source};
use std::collections::HashSet;

/// What may start a path, or be imported alone.
const ITEMS: [&str; 9] =
    ["mod", "enum", "struct", "union", "trait", "type", "fn", "const", "static"];

const LOCAL_NAME: &str = "edition 2015 cannot import through a name that a function declares or \
    imports; move that out of the function, or start the path with `self::` or `std::`";
const MACRO: &str =
    "edition 2015 cannot import a macro; call it below its definition, or write a function";

/// The names that start paths, and that stand for more than one thing among the `sources`.
pub fn ambiguous_names<'a>(sources: impl Iterator<Item = &'a Source>) -> HashSet<String> {
    let (mut seen, mut again) = (HashSet::new(), HashSet::new());
    for source in sources {
        let declared = (0..source.len())
            .filter(|&at| matches!(source.word_before(at), "mod" | "enum" | "type" | "as"));
        again.extend(
            declared.map(|at| source.word(at)).filter(|&name| !seen.insert(name)).map(String::from),
        );
    }
    again
}

/// A name of the import's own module gets `self::`, unless that module `is_top`. `core` becomes
/// `std`, which has all of it. What 2015 cannot say is refused.
pub fn anchor(
    source: &mut Source,
    is_top: bool,
    ambiguous: &HashSet<String>,
) -> Result<(), String> {
    let mut edits = Vec::new();
    for (at, import) in unquoted(source) {
        let name = source.word(at);
        let rename = || Edit { text: "std".into(), ..Edit::cut(source.tokens[at].clone()) };
        edits.extend((name == "core" && starts_absolute_path(source, at)).then(rename));
        let is_first = matches!(import, Some(keyword) if keyword < at)
            && matches!(source.word_before(at), "use" | "{" | ",")
            && !matches!(name, "self" | "super" | "crate" | "::" | "{" | "}" | "$")
            && segments_before(source, at, import).is_empty();
        if !is_first {
            continue;
        }
        let (blocks, module) = scopes(source, at);
        let may_be_local = |&block: &usize| {
            declares(source, Some(block), at) || ambiguous.contains(name) && has_glob(source, block)
        };
        if blocks.iter().any(may_be_local) {
            return Err(source.refusal(at, LOCAL_NAME));
        } else if source.word(at + 1) != "::"
            && (0..at).any(|it| source.has(it, &["macro_rules", "!", name]))
        {
            return Err(source.refusal(at, MACRO));
        } else if matches!(name, "std" | "core") && !declares(source, module, at) {
            edits.extend((name == "core").then(rename));
        } else if !is_top || !modules_around(source, at).is_empty() {
            edits.push(Edit::insert(source.tokens[at].start, "self::"));
        }
    }
    source.edit(edits)
}

/// As `core` does in `::core::mem`, and not in `own::core::mem`.
fn starts_absolute_path(source: &Source, at: usize) -> bool {
    let before = source.word(at.wrapping_sub(2));
    let is_name = before.ends_with(|it: char| it.is_alphanumeric() || it == '_');
    source.word_before(at) == "::"
        && (!is_name || matches!(before, "use" | "as" | "impl" | "for" | "in" | "return"))
}

/// The opening braces of the blocks around a token, and that of its module unless that is the file.
fn scopes(source: &Source, at: usize) -> (Vec<usize>, Option<usize>) {
    let around = (0..at).rev().filter(|&open| source.word(open) == "{" && source.after(open) > at);
    let mut blocks: Vec<usize> =
        around.filter(|&open| !matches!(source.word_before(open), "use" | "::")).collect();
    let module = blocks.iter().position(|&open| source.word(open.wrapping_sub(2)) == "mod");
    let module = module.and_then(|depth| blocks.drain(depth..).next());
    (blocks, module)
}

/// Whether the scope that starts at `open` has an item or an import with the name at `at`.
fn declares(source: &Source, open: Option<usize>, at: usize) -> bool {
    let binds = |(other, import): (usize, Option<usize>)| match import {
        // `*const Name` is a type.
        None if source.word(other.wrapping_sub(2)) == "*" => false,
        None => source.word(other) == source.word(at) && ITEMS.contains(&source.word_before(other)),
        Some(_) if !matches!(source.word(other + 1), "," | "}" | ";") => false,
        Some(_) if source.word(other) == "self" => {
            let path = segments_before(source, other, import);
            path.len() > 1 && path.last() == Some(&source.word(at))
        }
        Some(_) => other != at && source.word(other) == source.word(at),
    };
    with_imports(source).any(|it| binds(it) && innermost(source, it.0) == open)
}

/// Whether the block imports all of a module.
fn has_glob(source: &Source, block: usize) -> bool {
    with_imports(source).any(|(at, import)| {
        let is_glob = import.is_some() && source.word(at) == "*" && innermost(source, at) == Some(block);
        // The variants of an enum start no path.
        is_glob && !matches!(segments_before(source, at, import).last(), Some(it) if it.starts_with(char::is_uppercase))
    })
}

fn innermost(source: &Source, at: usize) -> Option<usize> {
    let (blocks, module) = scopes(source, at);
    blocks.first().copied().or(module)
}
