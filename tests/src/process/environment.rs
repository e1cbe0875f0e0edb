//! The variables that a compiler or a program gets: the user's, less those that steer a runtime.

use crate::text;
use std::env;
use std::ffi::OsString;
use std::path::{self, PathBuf};
use std::process::Command;

/// These make many runtimes colour what they print, so even a user's own command goes without.
const COLOURING: &[&str] = &["FORCE_COLOR", "CLICOLOR_FORCE"];
/// These steer the loader and the allocator, which lie under every language.
pub const OF_THE_SYSTEM: &[&str] =
    &["LD_PRELOAD", "DYLD_INSERT_LIBRARIES", "GLIBC_TUNABLES", "MALLOC_*", "Malloc*"];

/// Make and cargo set these for the judge alone. With them, a `make` in RUN would print its folder,
/// and a source could compile `env!("CARGO_MANIFEST_DIR")`.
const FOR_THE_JUDGE: &[&str] = &[
    "MAKEFLAGS",
    "MFLAGS",
    "MAKELEVEL",
    "MAKEOVERRIDES",
    "MAKE_TERMOUT",
    "MAKE_TERMERR",
    "CARGO",
    "CARGO_MANIFEST_*",
    "CARGO_PKG_*",
];
/// Cargo sets this too. A static program has no use for it, but glibc's start-up leaves what it
/// made of it in the heap, where fresh memory would otherwise be zero.
const LIBRARY_PATH: &str = "LD_LIBRARY_PATH";
/// Where the Makefile keeps the value that it had before cargo.
const USERS_LIBRARY_PATH: &str = "MAKE_LD_LIBRARY_PATH";

/// These list the folders that a tool searches.
const SEARCH_LISTS: &[&str] = &[
    "CPATH",
    "C_INCLUDE_PATH",
    "CPLUS_INCLUDE_PATH",
    "LIBRARY_PATH",
    "COMPILER_PATH",
    "LD_LIBRARY_PATH",
    "DYLD_LIBRARY_PATH",
    "CLASSPATH",
    "PYTHONPATH",
    "NODE_PATH",
];

/// A name and a value.
pub type Variable = (String, String);

/// Whether `name` is one of the `known`, in which `MALLOC_*` stands for all that start so.
pub fn is_among(name: &str, known: &[&str]) -> bool {
    known.iter().any(|known| match known.strip_suffix('*') {
        Some(family) => name.starts_with(family) && name != family,
        None => name == *known,
    })
}

#[derive(Clone, Default)]
pub struct Environment {
    /// The user's own variables that do not arrive, of which a note tells.
    withheld: Vec<String>,
    /// Those that do not arrive and need no note, since make or cargo has set them. The
    /// supervisor drops them, since it may itself need cargo's search path to be loaded.
    pub(super) dropped: Vec<String>,
    typed: Vec<String>,
    pub added: Vec<(&'static str, &'static str)>,
}

impl Environment {
    /// Withholds the variables that match `steering`, and sets those that are `added`. Whatever was
    /// `typed` on the command line arrives as it is.
    pub fn new(
        steering: &[&str],
        added: &[(&'static str, &'static str)],
        typed: &[Variable],
    ) -> Environment {
        let typed: Vec<String> = typed.iter().map(|(name, _)| name.clone()).collect();
        let inherited_among = |known: &[&str]| {
            let names = env::vars_os().filter_map(|(name, _)| name.into_string().ok());
            let mut names: Vec<String> =
                names.filter(|name| is_among(name, known) && !typed.contains(name)).collect();
            names.sort();
            names
        };
        let is_typed = |name: &str| typed.iter().any(|other| other == name);
        Environment {
            withheld: inherited_among(&[COLOURING, steering].concat()),
            dropped: inherited_among(FOR_THE_JUDGE),
            added: added.iter().copied().filter(|(name, _)| !is_typed(name)).collect(),
            typed,
        }
    }

    /// For a user's own command, which may start a static program or one that needs its libraries.
    pub fn for_a_command(typed: &[Variable]) -> Environment {
        let mut environment = Environment::new(&[], &[], typed);
        if env::var_os(USERS_LIBRARY_PATH).is_some_and(|value| value.is_empty()) {
            environment.drop_library_path();
        }
        environment
    }

    /// Goes without the loader's search path, unless that was typed.
    pub fn drop_library_path(&mut self) {
        if !self.typed.iter().any(|name| name == LIBRARY_PATH) {
            self.dropped.push(LIBRARY_PATH.into());
        }
    }

    /// Adds a variable, unless the user's own of that name arrives.
    pub fn add_unless_given(&mut self, name: &'static str, value: &'static str) {
        if env::var_os(name).is_none() || self.withheld.iter().any(|other| other == name) {
            self.added.push((name, value));
        }
    }

    pub fn apply(&self, command: &mut Command) {
        for name in SEARCH_LISTS {
            if let Some(list) = env::var_os(name) {
                command.env(name, from_working_folder(list));
            }
        }
        for name in &self.withheld {
            command.env_remove(name);
        }
        command.envs(self.added.iter().copied());
    }

    pub fn note(&self) -> Option<String> {
        if self.withheld.is_empty() {
            return None;
        }
        let names = self.withheld.join(", ");
        Some(format!(
            "as on a judge, it runs without your {names}; type NAME=value after make to pass one"
        ))
    }
}

/// The same list with whole paths, since compilers and programs run in other folders.
fn from_working_folder(list: OsString) -> OsString {
    let whole = |entry: PathBuf| {
        let entry = entry.to_str().map_or(entry.clone(), text::expand_home);
        // An empty entry stays. It is nearly always left over from `NAME=$NAME:folder`.
        path::absolute(&entry).unwrap_or(entry)
    };
    env::join_paths(env::split_paths(&list).map(whole)).unwrap_or(list)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn our_variables_give_way_to_typed_ones() {
        let (ours, typed) = ([("A", "ours"), ("B", "ours")], [("A".into(), "typed".into())]);
        assert_eq!(Environment::new(&[], &ours, &typed).added, [("B", "ours")]);
    }
}
