//! The top modules of `common`, each joined with the files below it.

use super::source::{Edit, Source};
use super::{cut, paths, rules};

/// The path within `common/src` and the text of each file.
pub type Files<'a> = &'a [(&'a str, &'a str)];

pub struct Module {
    pub name: String,
    /// As in `lib.rs`, with its attributes and without the semicolon.
    pub declaration: String,
    pub source: Source,
}

impl Module {
    /// Its path in a submission.
    pub fn home(&self) -> [&str; 2] {
        ["common", &self.name]
    }
}

/// The modules that `lib.rs` declares, but for the inliner.
pub fn modules(files: Files) -> Result<Vec<Module>, String> {
    let mut root = open(files, "lib.rs").ok_or("common/src/lib.rs is missing")??;
    paths::lead_to_common(&mut root)?;
    let mut modules = Vec::new();
    let mut start = 0;
    while start < root.len() {
        if root.has(start, &["#", "!"]) {
            start = root.after(start + 2);
            continue;
        }
        let keyword = root.keyword(start);
        if !root.has(keyword, &["mod", "_", ";"]) {
            return Err(root.refusal(
                keyword,
                "only `mod name;` is inlined from lib.rs; move this into a module file",
            ));
        }
        (start..keyword).try_for_each(|at| rules::check_token(&root, at))?;
        let name = root.word(keyword + 1).to_string();
        if name != "inline" {
            let mut source = joined(files, &name, root.place(keyword))?;
            paths::lead_to_common(&mut source)?;
            modules.push(Module {
                name,
                declaration: root.span(start, keyword + 1).to_string(),
                source,
            });
        }
        start = keyword + 3;
    }
    Ok(modules)
}

/// A file without its tests, if there is one.
fn open(files: Files, path: &str) -> Option<Result<Source, String>> {
    let &(_, text) = files.iter().find(|file| file.0 == path)?;
    let source = Source::new(&format!("common/src/{path}"), text);
    Some(source.and_then(|mut source| cut::tests(&mut source).map(|()| source)))
}

/// The module at `path`, as in `board/tiles`, with each `mod name;` replaced by its file.
fn joined(files: Files, path: &str, declared_at: &str) -> Result<Source, String> {
    let path = &*path.replace("r#", "");
    let found =
        open(files, &format!("{path}.rs")).or_else(|| open(files, &format!("{path}/mod.rs")));
    let missing = || {
        format!("{declared_at}: this module has no file; add common/src/{path}.rs or {path}/mod.rs")
    };
    let mut source = found.ok_or_else(missing)??;
    (0..source.len()).try_for_each(|at| rules::check_token(&source, at))?;
    cut::doctests(&mut source)?;
    cut::item_docs(&mut source)?;

    let mut edits = Vec::new();
    for at in (0..source.len()).filter(|&at| source.has(at, &["mod", "_", ";"])) {
        let below =
            [&[path], &paths::modules_around(&source, at)[..], &[source.word(at + 1)]].concat();
        let child = joined(files, &below.join("/"), source.place(at))?;
        let (text, places) = child.trimmed();
        edits.push(Edit {
            bytes: source.tokens[at + 2].clone(),
            text: format!(" {{\n{text}\n}}"),
            places: [places, &[source.place(at + 2).into()]].concat(),
        });
    }
    source.edit(edits).map(|()| source)
}
