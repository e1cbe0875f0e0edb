//! The library as a tree of the parts that could be left out.

use super::source::Source;
use std::ops::Range;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Module,
    /// A struct, an enum or a union.
    Type,
    Trait,
    /// `type Name = …;`
    Alias,
    /// A function, a constant, a static or a `macro_rules!`.
    Value,
    /// A function or a constant in a type's own `impl`, or a trait's method that has a body.
    Member,
    /// `impl Type { … }`
    Impl,
    /// `impl Trait for Type { … }`
    TraitImpl,
    /// A `use`, or a part of one that has braces.
    Imports,
    /// One path of a `use`. Its name is the one that it brings into scope.
    Import,
    /// Such as a macro's call, which may declare anything.
    Unknown,
}

pub struct Item<'a> {
    pub kind: Kind,
    /// Empty if it has none.
    pub name: &'a str,
    /// With its docs and attributes.
    pub tokens: Range<usize>,
    /// The token after those, and after its visibility.
    pub keyword: usize,
    /// Its place in the list of items. A parent comes before its children.
    pub parent: Option<usize>,
}

/// All the items of `source`, at any depth but that of a function's body.
pub fn parse(source: &Source) -> Vec<Item<'_>> {
    let mut items = Vec::new();
    add_items(source, 0, None, &mut items);
    items
}

/// Adds the items from `start` to the end of their block.
fn add_items<'a>(
    source: &'a Source,
    mut start: usize,
    parent: Option<usize>,
    items: &mut Vec<Item<'a>>,
) {
    while !matches!(source.word(start), "" | "}") {
        if source.has(start, &["#", "!"]) {
            start = source.after(start + 2);
            continue;
        }
        let keyword = source.keyword(start);
        let (mut kind, name) = classify(source, keyword);
        let (body, end) = source.item_end(keyword).unwrap_or((None, source.after(keyword)));
        let tokens = std::mem::replace(&mut start, end)..end;
        match parent.map(|parent| items[parent].kind) {
            Some(Kind::Impl) if kind == Kind::Value => kind = Kind::Member,
            Some(Kind::Trait) if kind == Kind::Value && body.is_some() => kind = Kind::Member,
            // Every `impl` of the trait has this one.
            Some(Kind::Trait) => continue,
            _ => {}
        }
        items.push(Item { kind, name, tokens, keyword, parent });
        let this = items.len() - 1;
        match (kind, body) {
            (Kind::Module | Kind::Impl | Kind::Trait, Some(open)) => {
                add_items(source, open + 1, Some(this), items)
            }
            (Kind::Imports, _) => add_imports(source, keyword + 1..end - 1, this, items),
            _ => {}
        }
    }
}

/// The kind and the name of the item that has its first keyword at `at`.
fn classify(source: &Source, at: usize) -> (Kind, &str) {
    let name = source.name(at + 1);
    match source.word(at) {
        "const" if !matches!(name, "fn" | "unsafe" | "extern") => {
            (if name == "_" { Kind::Unknown } else { Kind::Value }, name)
        }
        "const" | "unsafe" | "async" | "extern" => classify(source, at + 1),
        abi if abi.starts_with('"') => classify(source, at + 1),
        "static" if name == "mut" => (Kind::Value, source.name(at + 2)),
        "fn" | "static" => (Kind::Value, name),
        "macro_rules" => (Kind::Value, source.name(at + 2)),
        "mod" => (Kind::Module, name),
        "struct" | "enum" | "union" => (Kind::Type, name),
        "trait" => (Kind::Trait, name),
        "type" => (Kind::Alias, name),
        "use" => (Kind::Imports, ""),
        "impl" if impl_paths(source, at).len() == 2 => (Kind::TraitImpl, ""),
        "impl" => (Kind::Impl, ""),
        _ => (Kind::Unknown, ""),
    }
}

/// Adds what is imported by `tokens`, which are a list of paths such as `a::b, c::{d, e as f}`.
fn add_imports<'a>(
    source: &'a Source,
    tokens: Range<usize>,
    parent: usize,
    items: &mut Vec<Item<'a>>,
) {
    let mut start = tokens.start;
    while start < tokens.end {
        let (mut end, mut last) = (start, start);
        while end < tokens.end && source.word(end) != "," {
            (last, end) = (end, source.after(end));
        }
        let (kind, name) = match source.word(last) {
            "{" => (Kind::Imports, ""),
            // In `a::{self}`, the name stands before the group.
            "self" => (Kind::Import, source.name(tokens.start.wrapping_sub(3))),
            _ => (Kind::Import, source.name(last)),
        };
        items.push(Item { kind, name, tokens: start..end, keyword: start, parent: Some(parent) });
        if kind == Kind::Imports {
            add_imports(source, last + 1..end - 1, items.len() - 1, items);
        }
        start = end + 1;
    }
}

/// The trait, if there is one, and the type of the `impl` that starts at `keyword`. Each is given
/// by its tokens outside any brackets, as `a::Name` is for `a::Name<T>`.
pub fn impl_paths(source: &Source, keyword: usize) -> Vec<Vec<usize>> {
    let (mut paths, mut depth) = (vec![Vec::new()], 0);
    let mut at = keyword + if source.word(keyword) == "unsafe" { 2 } else { 1 };
    while at < source.len() && (depth > 0 || !matches!(source.word(at), "{" | "where")) {
        match (source.word(at), paths.last_mut()) {
            ("<", _) => depth += 1,
            (">", _) => depth -= 1,
            ("for", _) if depth == 0 && source.word(at + 1) != "<" => paths.push(Vec::new()),
            (_, Some(path)) if depth == 0 => path.push(at),
            _ => {}
        }
        at = source.after(at);
    }
    paths
}
