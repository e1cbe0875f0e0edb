//! Which items of the library a solver can reach.
//!
//! It goes by names alone, and so errs only by keeping. At first the solver is all that is kept.
//! Then whatever the kept code mentions is kept too, until nothing is added.

use super::items::{impl_paths, Item, Kind};
use super::lexer::is_outer_doc;
use super::paths::segments_before;
use super::source::Source;
use std::collections::HashSet;

/// For each of the `items` of the `library`, whether it is kept.
pub fn kept(solver: &Source, library: &Source, items: &[Item]) -> Vec<bool> {
    let (tree, mut mentions) = (Tree::new(library, items), Mentions::default());
    mentions.add(solver, 0..solver.len(), &tree.macros);
    let (mut is_kept, mut has_grown) = (vec![false; items.len()], true);
    while std::mem::take(&mut has_grown) {
        for index in 0..items.len() {
            if is_kept[index] || !tree.is_needed(index, &is_kept, &mentions) {
                continue;
            }
            // An item cannot stay without those around it.
            for around in tree.upward(index) {
                if !std::mem::replace(&mut is_kept[around], true) {
                    mentions.add(library, tree.own_tokens(around), &tree.macros);
                }
            }
            has_grown = true;
        }
    }
    is_kept
}

/// The names in the code that is kept so far.
#[derive(Default)]
struct Mentions<'a> {
    all: HashSet<&'a str>,
    /// Those that could mean a module, or a member of a type. Many variables have such names.
    modules: HashSet<&'a str>,
    members: HashSet<&'a str>,
}

impl<'a> Mentions<'a> {
    fn add(
        &mut self,
        source: &'a Source,
        tokens: impl IntoIterator<Item = usize>,
        macros: &HashSet<&str>,
    ) {
        let mut given_until = 0;
        for at in tokens.into_iter().filter(|&at| !is_outer_doc(source.word(at))) {
            let (before, name, next) =
                (source.word_before(at), source.name(at), source.word(at + 1));
            // One of the library's macros can put a name that it is given anywhere.
            if next == "!" && macros.contains(name) {
                given_until = given_until.max(source.after(at + 2));
            }
            self.all.insert(name);
            if at < given_until || next == "::" || source.import_around(at).is_some() {
                self.modules.insert(name);
            }
            if at < given_until || matches!((before, next), ("::", _) | (".", "(" | "::")) {
                self.members.insert(name);
            }
            // A format such as "{NAME}" mentions a constant.
            if name.contains('"') && name.contains('{') {
                self.all.extend(name.split(|next: char| !next.is_alphanumeric() && next != '_'));
            }
        }
    }

    fn has(&self, Item { kind, name, .. }: &Item) -> bool {
        match kind {
            Kind::Module => self.modules.contains(name),
            Kind::Member => self.members.contains(name),
            _ => self.all.contains(name),
        }
    }
}

struct Tree<'a> {
    source: &'a Source,
    items: &'a [Item<'a>],
    /// The names that may stand for something other than the library's item of that name: those of
    /// aliases, and of imports that are renamed or are from std.
    borrowed: HashSet<&'a str>,
    macros: HashSet<&'a str>,
    /// For each item, whether it takes effect though nobody names it.
    acts_unnamed: Vec<bool>,
}

impl<'a> Tree<'a> {
    fn new(source: &'a Source, items: &'a [Item<'a>]) -> Tree<'a> {
        let is_borrowed = |item: &&Item| {
            let last = item.tokens.end - 1;
            let is_from_std = || segments_before(source, last).contains(&"std");
            item.kind == Kind::Alias
                || item.kind == Kind::Import && (source.word_before(last) == "as" || is_from_std())
        };
        let borrowed = items.iter().filter(is_borrowed).map(|item| item.name).collect();
        let definitions = (0..source.len()).filter(|&at| source.has(at, &["macro_rules", "!"]));
        let macros = definitions.map(|at| source.name(at + 2)).collect();
        let mut tree = Tree { source, items, borrowed, macros, acts_unnamed: Vec::new() };
        tree.acts_unnamed = (0..items.len()).map(|index| tree.may_hide_an_impl(index)).collect();
        tree
    }

    fn is_needed(&self, index: usize, is_kept: &[bool], mentions: &Mentions) -> bool {
        let item = &self.items[index];
        let is_in_reach = self.module_of(index).map_or(true, |module| is_kept[module]);
        match item.kind {
            _ if self.acts_unnamed[index] => true,
            Kind::Module | Kind::Type | Kind::Alias | Kind::Value => {
                is_in_reach && mentions.has(item)
            }
            // Its methods can be called without its name.
            Kind::Trait => {
                is_in_reach && (mentions.has(item) || self.has_called_method(item, mentions))
            }
            Kind::Import => is_in_reach && (mentions.has(item) || self.may_serve_unnamed(item)),
            Kind::Member => {
                mentions.has(item) && self.may_apply(item.parent.unwrap_or(index), is_kept)
            }
            // Its methods may be called by std, so it is kept whole.
            Kind::TraitImpl => self.may_apply(index, is_kept),
            // These stay for the sake of what is in them.
            Kind::Impl | Kind::Imports | Kind::Unknown => false,
        }
    }

    /// An `impl` counts wherever it stands: also in a function's body, or in what a macro gives.
    fn may_hide_an_impl(&self, index: usize) -> bool {
        let (source, item) = (self.source, &self.items[index]);
        let is_suspect = |at: usize| match source.word(at) {
            // Otherwise it is a type, as in `-> impl Copy`.
            "impl" => !matches!(source.word_before(at), ":" | "->" | "&" | "mut" | "<" | "(" | ","),
            "!" => self.macros.contains(source.word_before(at)),
            _ => false,
        };
        match item.kind {
            Kind::Unknown => true,
            Kind::Value if source.word(item.keyword) == "macro_rules" => false,
            Kind::Value | Kind::Member | Kind::TraitImpl => {
                (item.keyword + 2..item.tokens.end).any(is_suspect)
            }
            _ => false,
        }
    }

    fn has_called_method(&self, a_trait: &Item, mentions: &Mentions) -> bool {
        let mut tokens = a_trait.tokens.clone();
        let is_declared =
            |at: usize| matches!(self.source.word_before(at), "fn" | "const" | "type");
        tokens.any(|at| is_declared(at) && mentions.members.contains(self.source.name(at)))
    }

    /// A glob does, and so does a trait, whose methods need it in scope.
    fn may_serve_unnamed(&self, import: &Item) -> bool {
        let name = import.name;
        let is_surely_no_trait = if self.borrowed.contains(name) || !self.declares(name, |_| true) {
            name.starts_with(char::is_lowercase)
        } else {
            !self.declares(name, |kind| kind == Kind::Trait)
        };
        !is_surely_no_trait
    }

    fn declares(&self, name: &str, is_wanted: impl Fn(Kind) -> bool) -> bool {
        self.items
            .iter()
            .any(|item| item.name == name && item.kind != Kind::Import && is_wanted(item.kind))
    }

    /// Whether the members of a trait or an `impl` can be used. They cannot while its trait or its
    /// type is surely the library's own, and no item of that name is kept.
    fn may_apply(&self, index: usize, is_kept: &[bool]) -> bool {
        if self.items[index].kind == Kind::Trait {
            return is_kept[index];
        }
        impl_paths(self.source, self.items[index].keyword).iter().all(|path| {
            let name = path.last().map_or("", |&last| self.source.name(last));
            let is_namesake = |other: &usize| {
                self.items[*other].name == name
                    && matches!(self.items[*other].kind, Kind::Type | Kind::Trait)
            };
            let namesakes: Vec<usize> = (0..self.items.len()).filter(is_namesake).collect();
            namesakes.is_empty()
                || namesakes.iter().any(|&other| is_kept[other])
                || !self.is_own(path, index)
        })
    }

    /// Whether a `path` in the header of the `impl` at `index` surely leads into the library.
    fn is_own(&self, path: &[usize], index: usize) -> bool {
        let source = self.source;
        let names: Vec<&str> = path.iter().map(|&at| source.name(at)).collect();
        let is_parameter =
            (self.items[index].keyword..path[0]).any(|at| source.name(at) == names[0]);
        let is_in_scope = |other: usize| {
            self.items[other].name == names[0] && self.module_of(other) == self.module_of(index)
        };
        let starts_here = matches!(names[0], "crate" | "super" | "self")
            || (0..self.items.len()).any(is_in_scope);
        starts_here && !is_parameter && !names.iter().any(|name| self.borrowed.contains(name))
    }

    /// The item, its parent, and so on.
    fn upward(&self, index: usize) -> impl Iterator<Item = usize> + '_ {
        std::iter::successors(Some(index), |&inner| self.items[inner].parent)
    }

    fn module_of(&self, index: usize) -> Option<usize> {
        self.upward(index).skip(1).find(|&around| self.items[around].kind == Kind::Module)
    }

    /// Those that are not its children's.
    fn own_tokens(&self, index: usize) -> Vec<usize> {
        let children: Vec<&Item> =
            self.items.iter().filter(|item| item.parent == Some(index)).collect();
        let tokens = self.items[index].tokens.clone();
        tokens.filter(|at| !children.iter().any(|child| child.tokens.contains(at))).collect()
    }
}
