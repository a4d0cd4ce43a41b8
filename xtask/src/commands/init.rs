//! `init`: a complete workspace of one's own.

use std::borrow::Cow;
use std::fs;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::Serialize;

use crate::view::{self, Output, Screen};
use crate::{contents, program};

#[derive(clap::Args)]
pub struct Args {
    /// A folder that is empty, or does not exist yet
    dir: PathBuf,
}

#[derive(Serialize)]
pub struct Written {
    root: PathBuf,
}

pub fn run(Args { dir }: &Args) -> Result<Written> {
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
    Ok(Written { root: path::absolute(dir)? })
}

impl Output for Written {
    fn render(&self, screen: &mut Screen) {
        let (folder, program) = (view::path(&self.root), program::name());
        screen.line(format!("Wrote a workspace in {folder}. Go there and run `{program}`."));
        screen.line("Its katas are built with Rust, which you can get from rustup.rs.");
        screen.line(format!(
            "To use it from any other folder, set KATA_ROOT to {}.",
            self.root.display()
        ));
    }
}

/// A dev build carries no workspace, and copies the checkout that it was built in.
fn files() -> Result<Vec<(PathBuf, Cow<'static, [u8]>)>> {
    if !program::OTHER_FILES.is_empty() {
        let files = program::KATA_FILES.iter().chain(program::OTHER_FILES);
        return Ok(files.map(|&(name, bytes)| (name.into(), bytes.into())).collect());
    }
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let names = contents::files(&root, &contents::PARTS)
        .context("this dev build has lost its checkout; use `cargo install`")?;
    names.into_iter().map(|name| Ok((name.clone(), fs::read(root.join(name))?.into()))).collect()
}
