//! `init`: a complete workspace of one's own.

use std::borrow::Cow;
use std::fs;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::{contents, view};

/// Empty in a dev build, which copies the checkout that it was built in.
const EMBEDDED: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/embedded.rs"));

#[derive(clap::Args)]
pub struct Args {
    /// A folder that is empty, or does not exist yet
    dir: PathBuf,
}

pub fn run(Args { dir }: &Args, json: bool) -> Result<()> {
    let is_vacant =
        !dir.exists() || fs::read_dir(dir).is_ok_and(|mut entries| entries.next().is_none());
    ensure!(
        is_vacant,
        "{} is not empty, and is left as it is. Name a new or empty folder",
        dir.display()
    );
    // Cargo joins this path to `problems/*`, and reads the whole as a pattern.
    ensure!(
        !path::absolute(dir)?.to_string_lossy().contains('['),
        "cargo cannot build a workspace whose path has square brackets. Name another folder"
    );
    for (name, bytes) in files()? {
        let path = dir.join(name);
        fs::create_dir_all(path.parent().expect("a file lies in a folder"))
            .and_then(|()| fs::write(&path, bytes))
            .with_context(|| {
                format!("cannot write {}; name a folder that you may write to", path.display())
            })?;
    }
    if json {
        view::json(&serde_json::json!({ "root": path::absolute(dir)? }));
    } else {
        say!("Wrote a workspace in {}. Go there and run `{}`.", view::path(dir), view::program());
        say!(
            "To judge files from any other folder, set KATA_ROOT to {}.",
            path::absolute(dir)?.display()
        );
    }
    Ok(())
}

fn files() -> Result<Vec<(PathBuf, Cow<'static, [u8]>)>> {
    if !EMBEDDED.is_empty() {
        return Ok(EMBEDDED.iter().map(|&(name, bytes)| (name.into(), bytes.into())).collect());
    }
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let names = contents::files(&root)
        .context("this dev build has lost its checkout; use `cargo install`")?;
    names.into_iter().map(|name| Ok((name.clone(), fs::read(root.join(name))?.into()))).collect()
}
