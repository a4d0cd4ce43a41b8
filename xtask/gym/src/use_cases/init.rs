//! `init`: a complete workspace of one's own.

use std::fs;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use kata_judge::message;
use serde::Serialize;

use crate::release::{self, RECORD, ReleaseRecord};
use crate::{BuiltInFiles, Caller, contents, interrupt};

/// Where the files go until all are written. One that a killed `init` has left is written over.
const STAGING: &str = ".kata-init";

#[derive(Serialize)]
pub struct Written {
    pub root: PathBuf,
}

pub fn run(caller: Caller, dir: &Path) -> Result<Written> {
    caller.locales.apply(|| init(caller.built_in, dir))
}

fn init(built_in: BuiltInFiles, dir: &Path) -> Result<Written> {
    let is_vacant = !dir.exists()
        || fs::read_dir(dir)
            .is_ok_and(|entries| entries.flatten().all(|entry| entry.file_name() == STAGING));
    ensure!(is_vacant, message!("init-not-empty", path = dir.display()));
    // Cargo joins this path to `problems/*`, and reads the whole as a pattern.
    ensure!(
        !path::absolute(dir)?.to_string_lossy().contains('['),
        message!("init-square-brackets")
    );
    let (is_new, staging) = (!dir.exists(), dir.join(STAGING));
    interrupt::deferred(|is_interrupted| {
        let written = write(built_in, dir, &staging, is_interrupted);
        let _ = fs::remove_dir_all(&staging);
        if is_new && written.is_err() {
            let _ = fs::remove_dir(dir);
        }
        written.with_context(|| message!("init-cannot-write", path = dir.display()))
    })?;
    Ok(Written { root: path::absolute(dir)? })
}

fn write(
    built_in: BuiltInFiles,
    dir: &Path,
    staging: &Path,
    is_interrupted: &dyn Fn() -> bool,
) -> Result<()> {
    let _ = fs::remove_dir_all(staging);
    let mut files = release::files(built_in)?;
    // A copy of a user's workspace has their edits too, which only its own record tells apart.
    let copied = release::checkout(built_in).and_then(|root| fs::read(root.join(RECORD)).ok());
    let record = copied.unwrap_or_else(|| ReleaseRecord::of(&files).text().into());
    files.insert(RECORD.to_owned(), record.into());
    for (name, bytes) in files {
        ensure!(!is_interrupted(), message!("making-interrupted"));
        let path = staging.join(name);
        fs::create_dir_all(path.parent().expect("a file lies in a folder"))?;
        fs::write(&path, bytes)?;
    }
    Ok(contents::PARTS
        .iter()
        .chain([&RECORD])
        .try_for_each(|part| fs::rename(staging.join(part), dir.join(part)))?)
}
