//! What every toolchain keeps between gradings: where its tool is, and the programs that it built.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result};
use xxhash_rust::xxh3::xxh3_64;

use crate::model::workspace::Workspace;

/// Asking pyenv or rustup takes longer than a whole grading, so the answer is kept for a while.
const TOOL_IS_KEPT: Duration = Duration::from_secs(600);
/// Another judge may be using what is more recent, so that is never removed.
const IN_USE: Duration = Duration::from_secs(3_600);
/// Of the older entries of each folder, the latest are kept.
const KEPT_BUILDS: usize = 20;

/// The path that `look` finds, or found a moment ago under the same `settings`.
pub fn tool(
    workspace: &Workspace,
    name: &str,
    settings: &str,
    look: impl FnOnce() -> Result<PathBuf>,
) -> Result<PathBuf> {
    let note = workspace.cache.join("tools").join(format!("{name}-{}", digest(settings)));
    let known =
        fs::read_to_string(&note).ok().filter(|_| age(&note).is_some_and(|age| age < TOOL_IS_KEPT));
    let known = known.and_then(|text| Some(PathBuf::from(text.strip_suffix('\n')?)));
    if let Some(tool) = known.filter(|tool| tool.is_file()) {
        return Ok(tool);
    }
    let tool = look()?;
    remove_old(&workspace.cache.join("tools"), 0, Path::to_owned);
    // Without the note we only look again.
    let _ = fs::create_dir_all(workspace.cache.join("tools"))
        .and_then(|()| fs::write(note, format!("{}\n", tool.display())));
    Ok(tool)
}

/// A folder of the cache, which other judges stay out of until this is dropped.
pub struct BuildFolder {
    pub path: PathBuf,
    _lock: File,
}

impl BuildFolder {
    /// The same `name` and `key` give the same folder, so that a compiler can reuse its work. If
    /// another judge has that one, and may have been stopped with Ctrl-Z, this takes a second.
    pub fn claim(workspace: &Workspace, name: &str, key: &str) -> Result<Self> {
        let (builds, name) = (workspace.cache.join("builds"), format!("{name}-{}", digest(key)));
        let claim = |path: PathBuf| -> io::Result<Option<Self>> {
            fs::create_dir_all(&path)?;
            let lock = File::create(path.join("lock"))?;
            match lock.try_lock() {
                Ok(()) => Ok(Some(Self { path, _lock: lock })),
                Err(TryLockError::WouldBlock) => Ok(None),
                Err(TryLockError::Error(error)) => Err(error),
            }
        };
        let claimed =
            (0..).find_map(|copy| claim(builds.join(format!("{name}-{copy}"))).transpose());
        let cannot = || format!("cannot build in {}; make it writable", builds.display());
        claimed.expect("there is always another copy").with_context(cannot)
    }

    /// Where the program for `code` is, or belongs. If it is there, it is marked as in use.
    pub fn program(&self, code: &str) -> PathBuf {
        let program = self.path.join("programs").join(format!("{}.run", digest(code)));
        let _ = File::open(&program).and_then(|file| file.set_modified(SystemTime::now()));
        program
    }

    /// Moves what a compiler wrote to its place, and removes old programs and builds.
    pub fn keep(&self, output: &str, program: &Path) -> io::Result<()> {
        let programs = self.path.join("programs");
        fs::create_dir_all(&programs)?;
        remove_old(&programs, 0, Path::to_owned);
        remove_old(self.path.parent().expect("it is a build"), KEPT_BUILDS, |build| {
            build.join("lock")
        });
        fs::rename(self.path.join(output), program)
    }
}

/// Removes what is not in use, but for the latest `kept`. An entry is as old as its `dated` file.
fn remove_old(folder: &Path, kept: usize, dated: fn(&Path) -> PathBuf) {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut old: Vec<_> = entries.filter_map(|path| Some((age(&dated(&path))?, path))).collect();
    old.retain(|&(age, _)| age > IN_USE);
    old.sort();
    for (_, path) in old.into_iter().skip(kept) {
        let _ = fs::remove_file(&path).or_else(|_| fs::remove_dir_all(&path));
    }
}

fn digest(text: &str) -> String {
    format!("{:016x}", xxh3_64(text.as_bytes()))
}

fn age(path: &Path) -> Option<Duration> {
    Some(fs::metadata(path).ok()?.modified().ok()?.elapsed().unwrap_or_default())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_build_removes_all_old_ones_but_the_latest() {
        let root = tempfile::tempdir().unwrap();
        let workspace = Workspace { cache: root.path().to_owned(), ..Workspace::at(root.path()) };
        let claim = |hours: u32| {
            let folder = BuildFolder::claim(&workspace, "kata", &hours.to_string()).unwrap();
            folder._lock.set_modified(SystemTime::now() - IN_USE * hours).unwrap();
            folder
        };
        let old: Vec<PathBuf> = (2..50).map(|hours| claim(hours).path).collect();
        let new = claim(0);
        fs::write(new.path.join("output"), "").unwrap();
        new.keep("output", &new.program("")).unwrap();
        let (kept, removed) = old.split_at(KEPT_BUILDS);
        assert!(kept.iter().all(|path| path.exists()) && !removed.iter().any(|path| path.exists()));
        assert!(new.program("").exists());
    }
}
