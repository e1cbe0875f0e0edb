//! What a path means, and how it is written inside `mod common`.

use super::source::{Edit, Source};

/// The segments of the path that leads to a token: in `use a::{b::c, d}`, `a` and `b` lead to `c`.
pub fn segments_before(source: &Source, mut at: usize, import: Option<usize>) -> Vec<&str> {
    let mut segments = Vec::new();
    loop {
        if source.word_before(at) == "::" {
            at = at.saturating_sub(2);
            segments.insert(0, source.word(at));
            continue;
        }
        let holds_it = |open: &usize| source.word(*open) == "{" && source.after(*open) > at;
        match import.and_then(|keyword| (keyword..at).rfind(holds_it)) {
            Some(group) => at = group,
            None => return segments,
        }
    }
}

/// Each token, with the `use` of the import that it is part of.
pub fn with_imports(source: &Source) -> impl Iterator<Item = (usize, Option<usize>)> + '_ {
    (0..source.len()).scan(None, |import, at| {
        match source.word(at) {
            // `use<…>` is a bound.
            "use" if source.word(at + 1) != "<" => *import = Some(at),
            ";" => *import = None,
            _ => {}
        }
        Some((at, *import))
    })
}

/// The `mod name { … }` that a token is in, from the outermost.
pub fn modules_around(source: &Source, at: usize) -> Vec<&str> {
    let holds_it =
        |&start: &usize| source.has(start, &["mod", "_", "{"]) && source.after(start + 2) > at;
    (0..at).filter(holds_it).map(|start| source.word(start + 1)).collect()
}

/// The tokens that are code, and not text for `stringify!`, each with the `use` of its import.
pub fn unquoted(source: &Source) -> impl Iterator<Item = (usize, Option<usize>)> + '_ {
    let mut quoted_until = 0;
    with_imports(source).filter(move |&(at, _)| {
        if at >= quoted_until && source.has(at, &["stringify", "!"]) {
            quoted_until = source.after(at + 2);
        }
        at >= quoted_until
    })
}

/// `crate` becomes `crate::common`, also as a visibility: a solver must not see more of `common`
/// than under cargo, since a method that it can see wins over one of its own traits.
pub fn lead_to_common(source: &mut Source) -> Result<(), String> {
    let mut edits = Vec::new();
    for (at, _) in unquoted(source).filter(|&(at, _)| source.word(at) == "crate") {
        if at >= 2 && source.has(at - 2, &["pub", "(", "crate", ")"]) {
            edits.push(Edit::insert(source.tokens[at].start, "in "));
        } else if !matches!(source.word(at + 1), "::" | "as") && source.word_before(at) != "in" {
            continue;
        }
        edits.push(Edit::insert(source.tokens[at].end, "::common"));
    }
    source.edit(edits)
}

/// The whole path of each module in `source`, whose own is `home`.
pub fn declared<'a>(source: &'a Source, home: &[&'a str]) -> Vec<Vec<&'a str>> {
    let names = (0..source.len()).filter(|&at| source.has(at, &["mod", "_", "{"])).map(|at| at + 1);
    names.map(|at| [home, &modules_around(source, at - 1), &[source.word(at)]].concat()).collect()
}

/// The whole path that ends in the token, as far as it shows without following imports.
fn resolve<'a>(
    source: &'a Source,
    home: &[&'a str],
    at: usize,
    import: Option<usize>,
) -> Vec<&'a str> {
    let mut path = [home, &modules_around(source, at)].concat();
    for segment in segments_before(source, at, import) {
        match segment {
            "crate" => path.clear(),
            "super" => drop(path.pop()),
            "self" => {}
            name => path.push(name),
        }
    }
    path.push(source.word(at));
    path
}

/// Whether a path or an import may name the top `module`. It surely does not where it names one of
/// the `nested` modules.
pub fn names(source: &Source, home: &[&str], module: &str, nested: &[Vec<&str>]) -> bool {
    with_imports(source).any(|(at, import)| {
        source.word(at) == module
            && (import.is_some() || source.word(at + 1) == "::")
            && !nested.contains(&resolve(source, home, at, import))
    })
}

/// Whether an `impl` here is about no type or trait of this module. It then takes effect
/// without anybody naming the module.
pub fn extends_other_types(source: &Source, home: &[&str]) -> bool {
    let is_own = |at: usize| {
        let declares = |other: usize| {
            matches!(source.word(other), "struct" | "enum" | "union" | "trait")
                && source.word(other + 1) == source.word(at)
        };
        (0..source.len()).any(declares) && resolve(source, home, at, None).starts_with(home)
    };
    let is_item =
        |at: usize| !matches!(source.word_before(at), ":" | "->" | "&" | "mut" | "<" | "(" | ",");
    (0..source.len()).filter(|&at| source.word(at) == "impl" && is_item(at)).any(|start| {
        let mut depth = 0;
        let mut header =
            (start..source.len()).take_while(|&at| !matches!(source.word(at), "{" | "where"));
        !header.any(|at| {
            depth += i32::from(source.word(at) == "<") - i32::from(source.word(at) == ">");
            depth == 0 && is_own(at)
        })
    })
}
