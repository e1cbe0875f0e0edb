//! The names in the code that is kept so far.

use super::items::Kind;
use super::lexer::is_outer_doc;
use super::paths::segments_before;
use super::source::Source;
use super::tree::Tree;
use std::collections::HashSet;

/// What the module around the library's top modules is called.
const ROOT: &str = "common";

#[derive(Default)]
pub struct Mentions<'a> {
    /// The names that could mean an item of a module.
    pub all: HashSet<&'a str>,
    /// The names that could mean a member of a type. Many variables have such names.
    pub members: HashSet<&'a str>,
    /// The methods that an `impl` of a trait may define.
    pub defined: HashSet<&'a str>,
    /// The names that stand before a `!`.
    pub macros: HashSet<&'a str>,
    /// The names that could mean a module, each after the module in which it is looked up.
    /// `None` stands for any module. A glob is the name `*`.
    modules: HashSet<(Option<&'a str>, &'a str)>,
    /// The new names that imports give with `as`.
    renamed: HashSet<&'a str>,
}

impl<'a> Mentions<'a> {
    pub fn add_solver(&mut self, solver: &'a Source) {
        for at in 0..solver.len() {
            // No module of the library is in sight without a path or a glob.
            self.add_token(solver, at, &["the solver"]);
            self.add_if_defined(solver, at);
        }
    }

    pub fn add_item(&mut self, tree: &Tree<'a>, index: usize) {
        let source = tree.source;
        let tokens = &tree.own_tokens[index];
        let item = &tree.items[index];
        let modules = tree.upward(index).skip(1).map(|around| &tree.items[around]);
        let modules =
            modules.filter(|around| around.kind == Kind::Module).map(|module| module.name);
        let mut scopes: Vec<&str> = modules.chain([ROOT]).collect();
        // A macro's paths are read where it is called, and a function may have modules of its own.
        let has_other_scopes =
            tokens.iter().any(|&at| matches!(source.word(at), "macro_rules" | "mod"));
        if has_other_scopes && item.kind != Kind::Module {
            scopes.clear();
        }
        let may_hold_an_impl = matches!(item.kind, Kind::Macro | Kind::Unknown)
            || tokens.iter().any(|&at| source.starts_an_impl(at));
        let mut given_until = 0;
        for &at in tokens {
            self.add_token(source, at, &scopes);
            if may_hold_an_impl {
                self.add_if_defined(source, at);
            }
            // One of the library's macros can put a name that it is given anywhere.
            let name = source.name(at);
            if source.word(at + 1) == "!" && !tree.macros_called(name, index).is_empty() {
                given_until = given_until.max(source.after(at + 2));
            }
            if at < given_until {
                self.all.insert(name);
                self.members.insert(name);
                self.modules.insert((None, name));
            }
        }
    }

    fn add_if_defined(&mut self, source: &'a Source, at: usize) {
        if source.word_before(at) == "fn" {
            self.defined.insert(source.name(at));
        }
    }

    /// The `scopes` are the names of the modules around the token, from the innermost, if known.
    fn add_token(&mut self, source: &'a Source, at: usize, scopes: &[&'a str]) {
        if is_outer_doc(source.word(at)) {
            return;
        }
        let before = source.word_before(at);
        let name = source.name(at);
        let next = source.word(at + 1);
        let is_imported = source.import_around(at).is_some();
        let is_field_or_method = before == "." && source.word(at.wrapping_sub(2)) != ".";
        if !is_field_or_method && before != "fn" {
            self.all.insert(name);
        }
        if next == "::" || is_imported {
            self.modules.insert((looked_up_in(source, at, scopes), name));
        }
        if is_imported && before == "as" {
            self.renamed.insert(name);
        }
        if matches!((before, next), ("::", _) | (".", "(" | "::")) {
            self.members.insert(name);
        }
        if next == "!" {
            self.macros.insert(name);
        }
        // These two macros of std call that method, whatever the type.
        if matches!(name, "write" | "writeln") && !is_field_or_method && before != "fn" {
            self.members.insert("write_fmt");
        }
        if name.contains('"') && name.contains('{') {
            self.add_format(name);
        }
    }

    /// A format mentions constants, as in `"{NAME:>WIDTH$.PRECISION$}"`.
    fn add_format(&mut self, format: &'a str) {
        let is_between_words = |next: char| !next.is_alphanumeric() && next != '_';
        self.all.extend(format.split(is_between_words));
        // In the grammar of `std::fmt`, only the flag `0` can join a name, as in `{:0WIDTH$}`.
        for (dollar, _) in format.match_indices('$') {
            let count = format[..dollar].rsplit(is_between_words).next();
            self.all.extend(count.and_then(|count| count.strip_prefix('0')));
        }
    }

    /// Whether a path may lead to the module at `index`. So `std::io` keeps no `io` of ours.
    pub fn has_module(&self, tree: &Tree, index: usize) -> bool {
        let module = &tree.items[index];
        let parent = module.module.map_or(ROOT, |parent| tree.items[parent].name);
        let may_be_parent = |scope: Option<&str>| {
            scope.map_or(true, |scope| scope == parent || self.renamed.contains(scope))
        };
        let is_globbed =
            self.modules.iter().any(|&(scope, name)| name == "*" && may_be_parent(scope));
        self.modules
            .iter()
            .any(|&(scope, name)| name == module.name && (is_globbed || may_be_parent(scope)))
    }
}

/// The name of the module in which the token is looked up, if that is known.
fn looked_up_in<'a>(source: &'a Source, at: usize, scopes: &[&'a str]) -> Option<&'a str> {
    let segments = segments_before(source, at);
    match segments.last().copied() {
        // In a macro, the segment before it may be a parameter.
        Some(_) if source.word(at.wrapping_sub(3)) == "$" => None,
        None | Some("self" | "super") => {
            let steps_up = segments.iter().filter(|&&segment| segment == "super").count();
            scopes.get(steps_up).copied()
        }
        Some(name) => Some(name.trim_start_matches("r#")),
    }
}
