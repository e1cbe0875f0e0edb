//! Keeps a problem's own programs from run to run, in `target/programs/`.
//!
//! A build's folder is named for its source and its compiler. It counts only while every header
//! that the compiler read has the same contents.

use super::compile;
use super::error::Build;
use super::program::Program;
use super::recipe::Recipe;
use crate::process::scratch::Scratch;
use crate::{about, checkout};
use std::fs;
use std::hash::{BuildHasher, DefaultHasher, Hash, Hasher, RandomState};
use std::path::{self, Path, PathBuf};
use std::time::SystemTime;

/// Where GCC and Clang list what they read, as a rule for make.
const RULE: &str = "headers.d";
/// A hash of the headers, and then a line for each.
const SEAL: &str = "headers";

pub fn compile(recipe: &Recipe, announce: impl Fn()) -> Build<Program> {
    if recipe.language.is_interpreted() {
        return compile::in_newest_standard(recipe, "", Scratch::new);
    }
    let kept = checkout::path("target/programs").join(format!("{:016x}", recipe.fingerprint()));
    // Programs run in other folders.
    let kept = path::absolute(&kept).map_err(about(&kept))?;
    if is_current(&kept) {
        return Ok(recipe.built_in(kept));
    }
    announce();
    let flags = if recipe.language.is_c_family {
        format!("-MD -MF {{folder}}/{RULE}")
    } else {
        String::new()
    };
    // Built aside and then moved, so that no run finds half a build.
    let draft =
        || Scratch::at(kept.with_extension(format!("{:x}", RandomState::new().hash_one(()))));
    let start = SystemTime::now();
    let program = compile::in_newest_standard(recipe, &flags, draft)?;
    let Some(draft) = program.folder() else { return Ok(program) };
    let mut headers = prerequisites(&fs::read_to_string(draft.join(RULE)).unwrap_or_default());
    headers.retain(|header| !header.starts_with(draft));
    let (seal, end) = (seal(&headers), SystemTime::now());
    let changed_at = |header: &PathBuf| header.metadata().and_then(|it| it.modified());
    // If one was saved while the compiler ran, we cannot tell which version it read.
    let is_settled =
        headers.iter().all(|it| changed_at(it).is_ok_and(|time| !(start..end).contains(&time)));
    if !is_settled || recipe.language.is_c_family && !draft.join(RULE).exists() {
        return Ok(program);
    }
    fs::write(draft.join(SEAL), seal).map_err(about(draft))?;
    // Another run may have been quicker, and be using its build.
    if !is_current(&kept) {
        let _ = fs::remove_dir_all(&kept);
    }
    Ok(if fs::rename(draft, &kept).is_ok() { recipe.built_in(kept) } else { program })
}

fn is_current(build: &Path) -> bool {
    let matches =
        |text: String| seal(&text.lines().skip(1).map(PathBuf::from).collect::<Vec<_>>()) == text;
    fs::read_to_string(build.join(SEAL)).is_ok_and(matches)
}

fn seal(headers: &[PathBuf]) -> String {
    let mut hasher = DefaultHasher::new();
    headers.iter().for_each(|header| fs::read(header).ok().hash(&mut hasher));
    headers.iter().fold(hasher.finish().to_string(), |text, it| format!("{text}\n{}", it.display()))
}

/// The files after the colon of a rule for make.
fn prerequisites(rule: &str) -> Vec<PathBuf> {
    let files = rule.split_once(": ").map_or("", |(_, files)| files).replace("\\ ", "\0");
    let unescape =
        |word: &str| word.replace('\0', " ").replace("\\#", "#").replace("$$", "$").into();
    files.split_ascii_whitespace().filter(|&word| word != "\\").map(unescape).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_rule_gives_its_files_whatever_their_names() {
        let files = super::prerequisites("C:/a\\ b/Main: a\\ b/Main.c \\\r\n /usr/$$x.h \\#1.h\n");
        assert_eq!(files, ["a b/Main.c", "/usr/$x.h", "#1.h"].map(std::path::PathBuf::from));
    }
}
