//! Whether an `impl` can apply to what stays. It acts wherever it stands, though nobody names it.
//!
//! By Rust's orphan rule, its header names at least one of the library's own types or traits. It
//! cannot apply if none of those stays, nor if one that it names is gone.

use super::items::{header, Kind};
use super::meaning::Meaning;
use super::paths::segments_before;
use super::source::Source;
use super::tree::Tree;
use std::ops::Range;

/// So many aliases are followed in a row.
const LONGEST_CHAIN: usize = 8;

/// The paths that decide whether an `impl` applies.
pub enum Subjects {
    /// There is no `impl` here.
    None,
    Named(Vec<Subject>),
    /// It may be an `impl` for anything.
    Unknown,
}

pub struct Subject {
    meaning: Meaning,
    /// Whether it stands in brackets, as `Own` does in `From<Own>`.
    is_argument: bool,
}

impl Subjects {
    /// The subjects of the `impl` at `index`.
    pub fn of_impl(tree: &Tree, index: usize) -> Subjects {
        let item = &tree.items[index];
        if !matches!(item.kind, Kind::Impl | Kind::TraitImpl) {
            return Subjects::None;
        }
        let header = header(tree.source, item.keyword);
        in_type(tree, index, header.subject, header.parameters, LONGEST_CHAIN)
            .map_or(Subjects::Unknown, Subjects::Named)
    }

    /// The subjects of any `impl` in the body of the item at `index`, or in a macro that it calls.
    /// They may be any path in that text.
    pub fn hidden_in(tree: &Tree, index: usize) -> Subjects {
        let source = tree.source;
        let item = &tree.items[index];
        let tokens = &tree.expansions[index];
        let is_an_impl = matches!(item.kind, Kind::Impl | Kind::TraitImpl);
        let is_its_own = |at: usize| is_an_impl && (item.keyword..item.keyword + 2).contains(&at);
        let hides_one = tokens.iter().any(|&at| source.starts_an_impl(at) && !is_its_own(at));
        if !hides_one || item.kind == Kind::Macro {
            return Subjects::None;
        }
        let mut subjects = Vec::new();
        for &at in tokens {
            // Past these, a path may mean something else than it does in the item's module.
            let is_own_import =
                source.word(at) == "use" && !matches!(source.word(at + 1), "std" | "core");
            if is_own_import || source.word(at) == "mod" {
                return Subjects::Unknown;
            }
            if ends_a_path(source, at) {
                let meaning = Meaning { is_sure: false, ..tree.meaning_of_path(at, item.module) };
                match through_aliases(tree, meaning, LONGEST_CHAIN) {
                    Some(found) => subjects.extend(found),
                    None => return Subjects::Unknown,
                }
            }
        }
        Subjects::Named(subjects)
    }

    /// With `may_infer`, an argument that nobody names rules nothing out: if it is the only `impl`
    /// that fits, the compiler finds that argument by itself.
    pub fn may_apply(&self, tree: &Tree, is_kept: &[bool], may_infer: bool) -> bool {
        let subjects = match self {
            Subjects::None => return false,
            Subjects::Named(subjects) => subjects,
            Subjects::Unknown => return true,
        };
        let any_stays = subjects.iter().any(|subject| subject.stays(tree, is_kept));
        let must_be_named = |subject: &&Subject| !(subject.is_argument && may_infer);
        let any_is_missing = subjects
            .iter()
            .filter(must_be_named)
            .any(|subject| subject.is_surely_gone(tree, is_kept));
        any_stays && !any_is_missing
    }
}

impl Subject {
    /// Whether it may mean a type or a trait that is kept.
    fn stays(&self, tree: &Tree, is_kept: &[bool]) -> bool {
        self.meaning.items.iter().any(|&item| is_kept[item] && !is_a_value(tree, item))
    }

    /// Whether it can only mean a type or a trait that is not kept.
    fn is_surely_gone(&self, tree: &Tree, is_kept: &[bool]) -> bool {
        let may_be_a_value = self.meaning.items.iter().any(|&item| is_a_value(tree, item));
        self.meaning.is_sure && !may_be_a_value && !self.stays(tree, is_kept)
    }
}

/// A value in a header, such as an array's length, does not decide which type is meant.
fn is_a_value(tree: &Tree, item: usize) -> bool {
    matches!(tree.items[item].kind, Kind::Value | Kind::Member)
}

/// The paths in these `tokens` of the item at `index`, which declares these generic `parameters`.
/// `None` if they do not show which type is meant.
fn in_type(
    tree: &Tree,
    index: usize,
    tokens: Range<usize>,
    parameters: Range<usize>,
    chain_left: usize,
) -> Option<Vec<Subject>> {
    let source = tree.source;
    let mut subjects = Vec::new();
    let mut depth = 0;
    // Once a length or another value has stood in the type, the paths may be a part of that.
    let mut is_past_a_value = false;
    for at in tokens {
        match source.word(at) {
            // A projection, as in `<A as B>::C`, or a macro.
            "as" | "!" => return None,
            "<" | "(" | "[" => depth += 1,
            ">" | ")" | "]" => depth -= 1,
            ";" | "{" => is_past_a_value |= !source.has(at, &[";", "_", "]"]),
            _ if ends_a_path(source, at) => {
                let first = segments_before(source, at).first().copied().unwrap_or(source.word(at));
                let may_be_a_parameter =
                    parameters.clone().any(|other| source.word(other) == first);
                let is_a_binding = source.word(at + 1) == "=";
                let mut meaning = tree.meaning_of_path(at, tree.items[index].module);
                meaning.is_sure &= !may_be_a_parameter && !is_past_a_value && !is_a_binding;
                for mut subject in through_aliases(tree, meaning, chain_left)? {
                    subject.is_argument |= depth > 0;
                    subjects.push(subject);
                }
            }
            _ => {}
        }
    }
    Some(subjects)
}

/// The meaning, with the paths that each alias stands for in place of that alias.
fn through_aliases(tree: &Tree, meaning: Meaning, chain_left: usize) -> Option<Vec<Subject>> {
    let (aliases, others): (Vec<usize>, Vec<usize>) =
        meaning.items.iter().partition(|&&item| tree.items[item].kind == Kind::Alias);
    if aliases.is_empty() {
        return Some(vec![Subject { meaning, is_argument: false }]);
    }
    let is_sure = meaning.is_sure && meaning.items.len() == 1;
    let mut subjects =
        vec![Subject { meaning: Meaning { items: others, is_sure: false }, is_argument: false }];
    for alias in aliases {
        let item = &tree.items[alias];
        let semicolon = item.tokens.end - 1;
        let equals = (item.keyword..semicolon).find(|&at| tree.source.word(at) == "=")?;
        // With a default for a parameter, the first `=` is not yet that of the alias.
        let has_one_equals = (equals + 1..semicolon).all(|at| tree.source.word(at) != "=");
        let parameters = item.keyword + 2..equals;
        for mut subject in
            in_type(tree, alias, equals + 1..semicolon, parameters, chain_left.checked_sub(1)?)?
        {
            subject.meaning.is_sure &= is_sure && has_one_equals;
            subjects.push(subject);
        }
    }
    Some(subjects)
}

/// Whether the token is a name that no further name follows after `::`.
fn ends_a_path(source: &Source, at: usize) -> bool {
    // Alone, `self` is a method's receiver. The others end a visibility, as in `pub(super)`.
    let is_no_path = source.word(at) == "self"
        || matches!(source.word(at), "super" | "common") && source.word(at + 1) == ")";
    let goes_on = source.word(at + 1) == "::" && source.is_name(at + 2);
    source.is_name(at) && !is_no_path && !goes_on
}
