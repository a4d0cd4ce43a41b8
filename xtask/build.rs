//! Embeds the workspace in a release build, for `kata init`.
//!
//! A dev build embeds and watches nothing, or every edit of a kata would rebuild the xtask.

#[path = "src/contents.rs"]
mod contents;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    let mut entries = String::new();
    if env::var("PROFILE")? == "release" {
        let root = Path::new("..").canonicalize()?;
        for part in contents::PARTS {
            println!("cargo::rerun-if-changed=../{part}");
        }
        for file in contents::files(&root)? {
            entries += &format!("({file:?}, include_bytes!({:?})),\n", root.join(&file));
        }
    }
    let out = PathBuf::from(env::var("OUT_DIR")?);
    Ok(fs::write(out.join("embedded.rs"), format!("&[{entries}]"))?)
}
