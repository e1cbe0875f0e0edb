//! The judge's modules use each other in one direction only.

use crate::harness::root;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;

/// From the top down, as in `docs/architecture.md`.
const LAYERS: &str = "commands pipeline judging build settings catalog problems languages process";

type Module = Vec<String>;

/// Each file's path as a module, with its text but for its tests.
fn modules() -> BTreeMap<Module, String> {
    let (top, mut modules) = (root().join("tests/src"), BTreeMap::new());
    let mut unread = vec![top.clone()];
    while let Some(path) = unread.pop() {
        if path.is_dir() {
            unread.extend(fs::read_dir(path).unwrap().map(|it| it.unwrap().path()));
        } else if path.extension().is_some_and(|it| it == "rs") {
            let name = path.strip_prefix(&top).unwrap().with_extension("");
            let name =
                name.iter().map(|it| it.to_str().unwrap().to_string()).filter(|it| it != "mod");
            let text = fs::read_to_string(&path).unwrap();
            modules.insert(name.collect(), text.split("#[cfg(test)]").next().unwrap().into());
        }
    }
    modules
}

/// The whole path of each thing that `module` imports from the judge.
fn imports(module: &Module, text: &str) -> Vec<Module> {
    let mut paths = Vec::new();
    for import in text.split("\nuse ").skip(1).map(|rest| rest.split(';').next().unwrap()) {
        let (start, group) = import.split_once('{').unwrap_or(("", import));
        for item in group.split([',', '}']).map(str::trim).filter(|it| !it.is_empty()) {
            let mut path = module.clone();
            for segment in format!("{start}{item}").split("::") {
                match segment {
                    "crate" => path.clear(),
                    "super" => drop(path.pop()),
                    "self" => {}
                    name => path.push(name.into()),
                }
            }
            paths.push(path);
        }
    }
    paths
}

#[test]
fn no_modules_use_each_other_in_a_circle_and_no_folder_uses_one_above_it() {
    let modules = modules();
    let height = |module: &Module| LAYERS.split(' ').rev().position(|layer| layer == module[0]);
    let mut uses: BTreeMap<&Module, BTreeSet<&Module>> = BTreeMap::new();
    for (module, text) in &modules {
        let file_of = |path: Module| {
            let (file, text) = modules.iter().rfind(|it| path.starts_with(it.0))?;
            // A module with a `#[path]` is no item of its parent's.
            path.get(file.len())
                .is_none_or(|next| !text.contains(&format!("mod {next};")))
                .then_some(file)
        };
        let used = imports(module, text).into_iter().filter_map(file_of);
        let children = modules.keys().filter(|it| it.starts_with(module));
        uses.insert(module, used.chain(children).filter(|it| *it != module).collect());
        for used in &uses[module] {
            assert!(height(used) <= height(module), "{module:?} uses {used:?}");
        }
    }
    assert!(uses.values().flatten().count() > 150, "the imports were not understood");
    while let Some(last) =
        uses.keys().copied().find(|it| uses[it].iter().all(|it| !uses.contains_key(it)))
    {
        uses.remove(last);
    }
    assert!(uses.is_empty(), "these are in a circle, or use one: {:?}", uses.keys());
}
