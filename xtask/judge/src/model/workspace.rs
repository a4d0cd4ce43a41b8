//! Where katas are kept: a folder on the disk, or the one that is built into the program.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use harness::model::folders::{self, is_root, path_setting, target};

use super::cases::{self, CaseFile, Tier};
use super::files::{BUILT_IN, Files};
use super::manifest::Manifest;
use super::text;
use crate::message;

#[derive(Clone)]
pub struct Workspace {
    pub root: PathBuf,
    pub files: Files,
    /// Holds only what can be made again.
    pub cache: PathBuf,
    /// Beside the built-in katas, the learner's folder. It holds their own katas as data, in the
    /// `problems` and `testdata` that a workspace would have.
    pub learner: Option<PathBuf>,
}

impl Workspace {
    pub fn at(root: &Path) -> Self {
        let cache = folders::cache(root);
        Self { root: root.to_owned(), files: Files::default(), cache, learner: None }
    }

    pub fn built_in(files: Files, learner: &Path) -> Self {
        let (cache, learner) = (learner.join(".cache"), Some(learner.to_owned()));
        Self { root: BUILT_IN.into(), files, cache, learner }
    }

    /// Where a new kata's `problems` and `testdata` are.
    pub fn writable_root(&self) -> &Path {
        self.learner.as_ref().unwrap_or(&self.root)
    }

    /// Whether it is a learner's own kata, and has no crate. It hides a built-in one of its name.
    pub fn is_data(&self, slug: &str) -> bool {
        let manifest = |learner: &PathBuf| learner.join("problems").join(slug).join("kata.toml");
        self.learner.as_ref().is_some_and(|learner| manifest(learner).is_file())
    }

    fn root_of(&self, slug: &str) -> &Path {
        if self.is_data(slug) { self.writable_root() } else { &self.root }
    }

    pub fn is_built_in(&self) -> bool {
        self.root == Path::new(BUILT_IN)
    }

    /// The workspace that holds the current folder.
    pub fn around_here() -> Option<Self> {
        folders::root_around_here().as_deref().map(Self::at)
    }

    /// The workspace that holds the current folder, else the one that `KATA_ROOT` names.
    pub fn find() -> Result<Option<Self>> {
        match (Self::around_here(), path_setting("KATA_ROOT")) {
            (None, Some(root)) if is_root(&root) => Ok(Some(Self::at(&root))),
            (None, Some(root)) => bail!(message!("workspace-bad-root", path = root.display())),
            (around, _) => Ok(around),
        }
    }

    /// Every kata, by name.
    pub fn slugs(&self) -> Result<Vec<String>> {
        let built_in = self.root.join("problems");
        let built_in = self.files.embedded_below(&built_in).map(|(path, _)| path);
        let mut manifests: Vec<PathBuf> = built_in.filter(|it| it.ends_with("kata.toml")).collect();
        let problems = self.writable_root().join("problems");
        if !self.is_built_in() || problems.exists() {
            let folders = fs::read_dir(&problems);
            let folders = folders
                .with_context(|| message!("workspace-unlistable", path = problems.display()))?;
            let paths = folders.flatten().map(|folder| folder.path().join("kata.toml"));
            manifests.extend(paths.filter(|path| path.is_file()));
        }
        let slug = |path: &PathBuf| Some(path.parent()?.file_name()?.to_str()?.to_owned());
        let mut slugs: Vec<String> = manifests.iter().filter_map(slug).collect();
        slugs.sort_by(|a, b| text::natural_order(a, b));
        slugs.dedup();
        Ok(slugs)
    }

    pub fn problem(&self, slug: &str) -> PathBuf {
        self.root_of(slug).join("problems").join(slug)
    }

    pub fn manifest(&self, slug: &str) -> Result<Manifest> {
        let path = self.problem(slug).join("kata.toml");
        Manifest::parse(&self.files.read(&path)?).with_context(|| path.display().to_string())
    }

    pub fn testdata(&self, slug: &str) -> PathBuf {
        self.root_of(slug).join("testdata").join(slug)
    }

    /// Every case of a kata, in the order in which they run.
    pub fn cases(&self, slug: &str) -> Result<Vec<CaseFile>> {
        self.cases_in(slug, &self.testdata(slug))
    }

    /// Only the examples are read, so a broken case elsewhere does not hide the statement.
    pub fn examples(&self, slug: &str) -> Result<Vec<CaseFile>> {
        let folder = self.testdata(slug).join(Tier::Examples.to_string());
        if self.files.exists(&folder) { self.cases_in(slug, &folder) } else { Ok(Vec::new()) }
    }

    /// The cases at or below `root`. Those in the kata's own folder are named from there.
    pub fn cases_in(&self, slug: &str, root: &Path) -> Result<Vec<CaseFile>> {
        cases::read_all(self.files, root, &self.testdata(slug))
    }

    /// Cargo's build folder.
    pub fn target(&self) -> PathBuf {
        target(&self.root)
    }
}
