//! Which of the library's items a path may mean. It follows modules and imports, and where a glob or
//! a macro may have brought a name, it gives every item of that name.

use super::items::Kind;
use super::paths::segments_before;
use super::tree::Tree;

/// So many imports are followed in a row.
const LONGEST_CHAIN: usize = 12;

#[derive(Default)]
pub struct Meaning {
    /// Empty for a path that leads out of the library.
    pub items: Vec<usize>,
    /// Whether it can mean nothing but one of those.
    pub is_sure: bool,
}

impl Meaning {
    fn or(mut self, other: Meaning) -> Meaning {
        self.items.extend(other.items);
        Meaning { items: self.items, is_sure: self.is_sure && other.is_sure }
    }
}

impl Tree<'_> {
    /// For the path that ends at the token `last`, as it is read in `module`.
    pub fn meaning_of_path(&self, last: usize, module: Option<usize>) -> Meaning {
        self.follow(last, module, LONGEST_CHAIN)
    }

    pub fn meaning_of_import(&self, import: usize) -> Meaning {
        self.follow_import(import, LONGEST_CHAIN)
    }

    fn follow_import(&self, import: usize, chain_left: usize) -> Meaning {
        let last = self.items[import].tokens.end - 1;
        let original = if self.is_renaming(import) { last.saturating_sub(2) } else { last };
        match chain_left.checked_sub(1) {
            Some(chain_left) => self.follow(original, self.items[import].module, chain_left),
            None => Meaning { items: (0..self.items.len()).collect(), is_sure: false },
        }
    }

    fn is_renaming(&self, import: usize) -> bool {
        self.source.word_before(self.items[import].tokens.end - 1) == "as"
    }

    /// Goes from module to module along the path that ends at the token `last`.
    fn follow(&self, last: usize, mut module: Option<usize>, chain_left: usize) -> Meaning {
        let mut segments = segments_before(self.source, last);
        segments.push(self.source.word(last));
        for (index, &segment) in segments.iter().enumerate() {
            let follows_crate = segments[..index].last() == Some(&"crate");
            match segment {
                "self" => {}
                "super" => module = module.and_then(|inner| self.items[inner].module),
                "crate" => module = None,
                // By now `crate` has become `crate::common`.
                "common" if follows_crate => {}
                _ => {
                    let name = segment.trim_start_matches("r#");
                    let is_last = index + 1 == segments.len();
                    let meaning = self.look_up(name, module, is_last, chain_left);
                    match self.only_module(&meaning) {
                        Some(inner) => module = Some(inner),
                        None if is_last => return meaning,
                        None => return self.beyond(meaning, self.source.name(last), chain_left),
                    }
                }
            }
        }
        self.meaning_of_module(module)
    }

    /// The module that is meant, if nothing else can be.
    fn only_module(&self, meaning: &Meaning) -> Option<usize> {
        match meaning.items[..] {
            [item] if meaning.is_sure && self.items[item].kind == Kind::Module => Some(item),
            _ => None,
        }
    }

    /// For a path that goes on to `last_name`, past a `segment` that is not surely a module.
    fn beyond(&self, segment: Meaning, last_name: &str, chain_left: usize) -> Meaning {
        // The path leads into std, or to a member of a type.
        if segment.items.iter().all(|&item| self.items[item].kind == Kind::Type) {
            return Meaning { is_sure: false, ..segment };
        }
        // Such as a module that has a form for each processor.
        segment.or(self.namesakes(last_name, chain_left))
    }

    fn meaning_of_module(&self, module: Option<usize>) -> Meaning {
        match module {
            Some(module) => Meaning { items: vec![module], is_sure: true },
            // `common` itself, which is no item, may lead to any of its modules.
            None => Meaning { items: self.top_modules().collect(), is_sure: false },
        }
    }

    fn top_modules(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.items.len()).filter(|&index| self.items[index].parent.is_none())
    }

    /// One name in one module. Unless it `is_last` in its path, it cannot mean a value.
    fn look_up(
        &self,
        name: &str,
        module: Option<usize>,
        is_last: bool,
        chain_left: usize,
    ) -> Meaning {
        let here =
            || (0..self.items.len()).filter(move |&index| self.items[index].module == module);
        let named = || here().filter(|&index| self.items[index].name == name);
        let is_declared = |&index: &usize| match self.items[index].kind {
            Kind::Module | Kind::Type | Kind::Trait | Kind::Alias => true,
            Kind::Value => is_last,
            _ => false,
        };
        let declared: Vec<usize> = named().filter(is_declared).collect();
        let mut imports: Vec<usize> =
            named().filter(|&index| self.items[index].kind == Kind::Import).collect();
        // In `mod gcd; use gcd::gcd;` the import must not be followed through itself.
        if !is_last && !declared.is_empty() {
            imports.clear();
        }
        if !declared.is_empty() || !imports.is_empty() {
            let imported = imports.into_iter().map(|import| self.follow_import(import, chain_left));
            return imported.fold(Meaning { items: declared, is_sure: true }, Meaning::or);
        }
        let is_from_std = |index: usize| {
            segments_before(self.source, self.items[index].tokens.end - 1).contains(&"std")
        };
        let may_bring_it = |index: usize| {
            let is_own_glob = self.items[index].name == "*" && !is_from_std(index);
            is_own_glob || self.may_declare(index, name)
        };
        if here().any(may_bring_it) {
            return self.namesakes(name, chain_left);
        }
        Meaning::default()
    }

    /// All that goes by this name anywhere in the library.
    fn namesakes(&self, name: &str, chain_left: usize) -> Meaning {
        let mut meaning = Meaning::default();
        for (index, item) in self.items.iter().enumerate() {
            if item.kind == Kind::Import {
                if item.name == name && self.is_renaming(index) {
                    meaning = meaning.or(self.follow_import(index, chain_left));
                }
            } else if item.name == name || self.may_declare(index, name) {
                meaning.items.push(index);
            }
        }
        meaning
    }
}
