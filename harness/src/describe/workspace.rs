//! Where things are kept.

use std::path::{Path, PathBuf};
use std::{env, fs, path};

use anyhow::{Context, Result};

use super::manifest::Manifest;
use super::text;

#[derive(Clone, Debug)]
pub struct Workspace {
    pub root: PathBuf,
    /// The learner's own files: `attempts/`, or `KATA_HOME`.
    pub home: PathBuf,
}

impl Workspace {
    pub fn at(root: &Path) -> Self {
        let home = setting("KATA_HOME").unwrap_or_else(|| root.join("attempts"));
        Self { root: root.to_owned(), home }
    }

    /// The workspace that holds the current folder.
    pub fn around_here() -> Option<Self> {
        env::current_dir().ok()?.ancestors().find(|folder| is_root(folder)).map(Self::at)
    }

    /// The workspace that holds the current folder, else the one that `KATA_ROOT` names.
    pub fn find() -> Result<Self> {
        if let Some(workspace) = Self::around_here() {
            return Ok(workspace);
        }
        let root = setting("KATA_ROOT").context(
            "this folder is not in a Kata Gym workspace. Go to one, name one in KATA_ROOT, \
             or make one with `kata init DIR`",
        )?;
        anyhow::ensure!(
            is_root(&root),
            "KATA_ROOT is {}, which is not a Kata Gym workspace. Point it at the folder that \
             holds `problems` and `harness`, or make one with `kata init DIR`",
            root.display()
        );
        Ok(Self::at(&root))
    }

    /// Every kata, by name.
    pub fn slugs(&self) -> Result<Vec<String>> {
        let problems = self.root.join("problems");
        let entries = fs::read_dir(&problems);
        let mut slugs: Vec<String> = entries
            .with_context(|| format!("cannot list {}", problems.display()))?
            .filter_map(|entry| entry.ok()?.file_name().into_string().ok())
            .filter(|slug| self.problem(slug).join("kata.toml").is_file())
            .collect();
        slugs.sort_by(|a, b| text::natural_order(a, b));
        Ok(slugs)
    }

    pub fn problem(&self, slug: &str) -> PathBuf {
        self.root.join("problems").join(slug)
    }

    pub fn manifest(&self, slug: &str) -> Result<Manifest> {
        Manifest::load(&self.problem(slug).join("kata.toml"))
    }

    pub fn testdata(&self, slug: &str) -> PathBuf {
        self.root.join("testdata").join(slug)
    }

    /// Cargo's build folder.
    pub fn target(&self) -> PathBuf {
        setting("CARGO_TARGET_DIR").unwrap_or_else(|| self.root.join("target"))
    }

    /// Holds only what can be made again.
    pub fn cache(&self) -> PathBuf {
        self.target().join("kata")
    }

    /// The file that exists while an exam is on. It holds the deadline, in seconds since 1970.
    pub fn exam_marker(&self) -> PathBuf {
        self.home.join(".exam-deadline")
    }
}

fn is_root(folder: &Path) -> bool {
    ["Cargo.toml", "problems", "harness"].iter().all(|part| folder.join(part).exists())
}

fn setting(name: &str) -> Option<PathBuf> {
    path::absolute(env::var_os(name)?).ok()
}
