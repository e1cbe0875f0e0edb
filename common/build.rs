//! Embeds this crate's sources for the inliner, so that it works from a package too.

use std::{env, error::Error, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo:rerun-if-changed=src");
    let mut files = Vec::new();
    for entry in fs::read_dir("src")? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        // Editors leave lock files such as `.#grid.rs` beside the sources.
        if name.ends_with(".rs") && !name.starts_with('.') {
            let text = fs::read_to_string(Path::new("src").join(&name))?;
            files.push((name, text));
        }
    }
    files.sort();
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("sources.rs"), format!("&{files:?}"))?)
}
