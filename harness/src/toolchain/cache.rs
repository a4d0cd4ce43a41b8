//! What every toolchain keeps between gradings: where its tool is, and the programs that it built.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result};
use xxhash_rust::xxh3::xxh3_64;

use crate::model::workspace::Workspace;

/// Asking pyenv or rustup takes longer than a whole grading, so the answer is kept for a while.
const TOOL_IS_KEPT: Duration = Duration::from_secs(600);
/// Another judge may be running a recent program.
const PROGRAM_IS_KEPT: Duration = Duration::from_secs(3_600);

/// The path that `look` finds, or found a moment ago under the same `settings`.
pub fn tool(
    workspace: &Workspace,
    name: &str,
    settings: &str,
    look: impl FnOnce() -> Result<PathBuf>,
) -> Result<PathBuf> {
    let note = workspace.cache.join("tools").join(format!("{name}-{}", digest(settings)));
    let known = fs::read_to_string(&note).ok().filter(|_| !is_older(&note, TOOL_IS_KEPT));
    let known = known.and_then(|text| Some(PathBuf::from(text.strip_suffix('\n')?)));
    if let Some(tool) = known.filter(|tool| tool.is_file()) {
        return Ok(tool);
    }
    let tool = look()?;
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
    /// The same `name` and `key` give the same folder, so that a compiler can reuse its work.
    pub fn claim(workspace: &Workspace, name: &str, key: &str) -> Result<Self> {
        let path = workspace.cache.join("builds").join(format!("{name}-{}", digest(key)));
        let lock = || -> io::Result<File> {
            fs::create_dir_all(&path)?;
            let file = File::create(path.join("lock"))?;
            file.lock().map(|()| file)
        };
        let cannot = || format!("cannot build in {}; make it writable", path.display());
        Ok(Self { _lock: lock().with_context(cannot)?, path })
    }

    /// Where the program for `code` is, or belongs. If it is there, it is marked as in use.
    pub fn program(&self, code: &str) -> PathBuf {
        let program = self.path.join(format!("{}.run", digest(code)));
        let _ = File::open(&program).and_then(|file| file.set_modified(SystemTime::now()));
        program
    }

    /// Moves what a compiler wrote to its place, and removes old programs.
    pub fn keep(&self, output: &str, program: &Path) -> io::Result<()> {
        for path in fs::read_dir(&self.path)?.flatten().map(|entry| entry.path()) {
            if path.extension() == program.extension() && is_older(&path, PROGRAM_IS_KEPT) {
                let _ = fs::remove_file(path);
            }
        }
        fs::rename(self.path.join(output), program)
    }
}

fn digest(text: &str) -> String {
    format!("{:016x}", xxh3_64(text.as_bytes()))
}

fn is_older(path: &Path, age: Duration) -> bool {
    let modified = fs::metadata(path).and_then(|file| file.modified());
    modified.is_ok_and(|time| time.elapsed().is_ok_and(|elapsed| elapsed > age))
}
