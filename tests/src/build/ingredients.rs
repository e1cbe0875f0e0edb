//! All that a build is made from, so that a change to any of it is seen.

use super::recipe::Recipe;
use crate::catalog::layout::split;
use crate::catalog::roles::Role;
use crate::checkout;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{env, fs};

/// These reach a compiler from the environment, and choose what it links or runs.
const SEARCH_PATHS: [&str; 3] = ["LIBRARY_PATH", "COMPILER_PATH", "GCC_EXEC_PREFIX"];
const LIBRARIES: [&str; 5] = ["a", "so", "rlib", "jar", "class"];
/// As rustc lists a variable that the source reads.
const VARIABLE: &str = "# env-dep:";

/// A hash of what is known before the compiler runs: the source, the tool, and the files and
/// folders that its flags and variables name.
pub fn of_recipe(recipe: &Recipe) -> u64 {
    let (mut hasher, words) = (DefaultHasher::new(), &recipe.tool.words);
    (&recipe.source, &recipe.version, recipe.language.support).hash(&mut hasher);
    let searched = env::var_os("PATH").unwrap_or_default();
    let tool = env::split_paths(&searched).map(|it| it.join(&words[0])).find(|it| it.is_file());
    // It may be 20 MB, which would take longer to read than all the headers.
    tool.and_then(|it| it.metadata().ok())
        .map(|it| (it.len(), it.modified().ok()))
        .hash(&mut hasher);
    let mut named = Vec::new();
    for word in words[1..].iter().map(|word| word.to_string_lossy()) {
        let bare = ["-I", "-L", "@"].iter().find_map(|flag| word.strip_prefix(flag));
        named.extend(bare.or(word.rsplit('=').next()).map(PathBuf::from));
    }
    let passed = SEARCH_PATHS.iter().filter_map(|&name| Some((name.into(), env::var(name).ok()?)));
    for variable in passed.chain(recipe.steering.iter().cloned()) {
        named.extend(env::split_paths(&variable.1));
        variable.hash(&mut hasher);
    }
    for path in named {
        // A new header there may hide the one that was read, but a new case is no reason to build.
        let inside =
            checkout::entries(&path).unwrap_or_default().into_iter().filter(|it| may_be_read(it));
        inside.chain([path]).for_each(|file| {
            (file.is_file().then(|| fs::read(&file).ok()), file).hash(&mut hasher)
        });
    }
    hasher.finish()
}

fn may_be_read(path: &Path) -> bool {
    path.is_dir() || Role::of(path) == Some(Role::Header) || LIBRARIES.contains(&&*split(path).1)
}

/// The files and the variables that the compiler reads for a source.
#[derive(Default)]
pub struct Ingredients {
    files: Vec<PathBuf>,
    variables: Vec<String>,
}

impl Ingredients {
    /// By a run of its own, since the build that is judged gets only the judge's flags.
    pub fn list(recipe: &Recipe, flags: &str) -> Option<Ingredients> {
        if recipe.language.listing.is_empty() {
            return Some(Ingredients::default());
        }
        let built = recipe.compile(&format!("{flags} {}", recipe.language.listing)).ok()?.built;
        let rule = fs::read_to_string(built.binary()).ok()?;
        let (own, files): (Vec<_>, _) =
            prerequisites(&rule).into_iter().partition(|file| file.starts_with(built.folder()));
        // Without the source it is no such rule: a user's flag may have sent that elsewhere.
        (!own.is_empty()).then(|| Ingredients { files, ..Ingredients::from_lines(&rule) })
    }

    pub fn to_lines(&self) -> String {
        let files = self.files.iter().map(|file| format!("{}\n", file.display()));
        files.chain(self.variables.iter().map(|name| format!("{VARIABLE}{name}\n"))).collect()
    }

    pub fn from_lines(text: &str) -> Ingredients {
        let name = |line: &str| Some(line.strip_prefix(VARIABLE)?.split('=').next()?.to_string());
        Ingredients {
            files: text.lines().filter(|line| name(line).is_none()).map(PathBuf::from).collect(),
            variables: text.lines().filter_map(name).collect(),
        }
    }

    pub fn hash_as_they_are(&self, hasher: &mut DefaultHasher) {
        self.files.iter().for_each(|file| fs::read(file).ok().hash(hasher));
        self.variables.iter().for_each(|name| env::var_os(name).hash(hasher));
    }

    /// Also if one cannot be found, since its name was then misread.
    pub fn have_changed_since(&self, start: SystemTime) -> bool {
        let (meanwhile, mut files) = (start..SystemTime::now(), self.files.iter());
        !files.all(|file| {
            file.metadata().and_then(|it| it.modified()).is_ok_and(|it| !meanwhile.contains(&it))
        })
    }
}

/// The files after the colon of the first rule for make.
fn prerequisites(rules: &str) -> Vec<PathBuf> {
    let rules = rules.replace('\r', "").replace("\\\n", " ").replace("\\ ", "\0");
    let files = rules.lines().next().and_then(|rule| rule.split_once(": ")).unwrap_or_default().1;
    let unescape =
        |word: &str| word.replace('\0', " ").replace("\\#", "#").replace("$$", "$").into();
    files.split_ascii_whitespace().map(unescape).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_rule_gives_its_files_whatever_their_names() {
        let files =
            super::prerequisites("C:/a\\ b/Main: a\\ b/Main.c \\\r\n /usr/$$x.h \\#1.h\n\nx.h:\n");
        assert_eq!(files, ["a b/Main.c", "/usr/$x.h", "#1.h"].map(std::path::PathBuf::from));
    }
}
