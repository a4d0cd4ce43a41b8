//! Where a workspace, its build and the learner's files are.

use std::path::{self, Path, PathBuf};
use std::time::UNIX_EPOCH;
use std::{env, fs};

/// The root of the workspace that holds the current folder.
pub fn root_around_here() -> Option<PathBuf> {
    env::current_dir().ok()?.ancestors().find(|folder| is_root(folder)).map(Path::to_owned)
}

pub fn is_root(folder: &Path) -> bool {
    ["Cargo.toml", "problems", "harness"].iter().all(|part| folder.join(part).exists())
}

/// Cargo's build folder.
pub fn target(root: &Path) -> PathBuf {
    path_setting("CARGO_TARGET_DIR").unwrap_or_else(|| root.join("target"))
}

/// Holds only what can be made again.
pub fn cache(root: &Path) -> PathBuf {
    target(root).join("kata")
}

/// `KATA_HOME`, else `attempts` in the workspace, else `kata-gym` in the user's home folder.
pub fn learner(root: Option<&Path>) -> Option<PathBuf> {
    path_setting("KATA_HOME").or_else(|| match root {
        Some(root) => Some(root.join("attempts")),
        None => Some(env::home_dir()?.join("kata-gym")),
    })
}

pub fn path_setting(name: &str) -> Option<PathBuf> {
    path::absolute(env::var_os(name)?).ok()
}

/// The files through which `cargo test` knows of an exam. Nothing else depends on them.
pub struct ExamMarker {
    /// Holds seconds since 1970.
    deadline: PathBuf,
    /// Holds a slug a line.
    katas: PathBuf,
}

impl ExamMarker {
    pub fn of(folder: &Path) -> Self {
        Self { deadline: folder.join(".exam-deadline"), katas: folder.join(".exam-katas") }
    }

    pub fn set(&self, deadline: i64, katas: &[String]) {
        for (path, text) in
            [(&self.katas, katas.join("\n")), (&self.deadline, deadline.to_string())]
        {
            if !fs::read_to_string(path).is_ok_and(|old| old == text) {
                let _ = fs::write(path, text);
            }
        }
    }

    pub fn clear(&self) {
        let _ = [&self.deadline, &self.katas].map(fs::remove_file);
    }

    pub(crate) fn covers(&self, slug: &str) -> bool {
        let deadline =
            fs::read_to_string(&self.deadline).ok().and_then(|text| text.trim().parse().ok());
        deadline > UNIX_EPOCH.elapsed().ok().map(|now| now.as_secs())
            && fs::read_to_string(&self.katas)
                .is_ok_and(|katas| katas.lines().any(|kata| kata == slug))
    }
}
