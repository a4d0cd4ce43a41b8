//! The counterexamples that a learner has met, kept as ordinary case files.

use std::fs;
use std::io::{ErrorKind, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::describe::cases::{self, CaseFile, Tier};
use crate::describe::manifest::Manifest;
use crate::describe::workspace::Workspace;
use crate::judge::sheet::Exhibit;

/// `attempts/counterexamples/SLUG/`, where the file with the highest number is the latest.
pub struct Counterexamples {
    folder: PathBuf,
}

impl Counterexamples {
    pub fn of(workspace: &Workspace, slug: &str) -> Self {
        Self { folder: workspace.home.join("counterexamples").join(slug) }
    }

    pub fn latest_first(&self) -> impl Iterator<Item = Result<CaseFile>> {
        self.numbers().into_iter().rev().map(|number| {
            let file = CaseFile::read(&self.path(number), &self.folder)?;
            Ok(file.renamed(format!("saved/{number}"), Tier::Saved))
        })
    }

    /// Makes `exhibit` the latest. One that was met before moves up, and is not stored twice.
    pub fn save(&self, exhibit: &Exhibit, manifest: &Manifest) -> Result<PathBuf> {
        let text = cases::to_toml(&exhibit.input, exhibit.expected.as_ref(), manifest.parameters());
        self.store(&text).with_context(|| format!("cannot save in {}", self.folder.display()))
    }

    fn store(&self, text: &str) -> Result<PathBuf> {
        fs::create_dir_all(&self.folder)?;
        let numbers = self.numbers();
        let latest = numbers.last().copied().unwrap_or(0);
        let twin = numbers
            .into_iter()
            .find(|&n| fs::read(self.path(n)).is_ok_and(|old| old == text.as_bytes()));
        if twin == Some(latest) {
            return Ok(self.path(latest));
        }
        let mut file = tempfile::NamedTempFile::new_in(&self.folder)?;
        file.write_all(text.as_bytes())?;
        let mut number = latest + 1;
        // Another judge may take a number first.
        while let Err(refused) = file.persist_noclobber(self.path(number)) {
            if refused.error.kind() != ErrorKind::AlreadyExists {
                return Err(refused.error.into());
            }
            (file, number) = (refused.file, number + 1);
        }
        if let Some(twin) = twin {
            let _ = fs::remove_file(self.path(twin));
        }
        Ok(self.path(number))
    }

    fn numbers(&self) -> Vec<u64> {
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let mut numbers: Vec<u64> = entries
            .filter_map(|entry| entry.file_name().to_str()?.strip_suffix(".toml")?.parse().ok())
            .collect();
        numbers.sort_unstable();
        numbers
    }

    fn path(&self, number: u64) -> PathBuf {
        self.folder.join(format!("{number}.toml"))
    }
}
