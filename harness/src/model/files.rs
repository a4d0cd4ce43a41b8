//! Reads files from the disk, or from those that are built into the program.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::{discover, text};

/// The folder that built-in files seem to lie in.
pub const BUILT_IN: &str = "(built in)";

/// A file's path within a workspace, and its content.
pub type EmbeddedFile = (&'static str, &'static [u8]);

#[derive(Clone, Copy, Default)]
pub struct Files {
    /// Sorted by path.
    pub embedded: &'static [EmbeddedFile],
}

impl Files {
    pub fn read(self, path: &Path) -> Result<String> {
        match self.embedded_below(path).next() {
            Some((found, bytes)) if found == path => text::decode(bytes),
            _ => text::read(path),
        }
    }

    pub fn exists(self, path: &Path) -> bool {
        self.embedded_below(path).next().is_some() || path.exists()
    }

    /// Every case file at or below `root`, sorted.
    pub fn case_files(self, root: &Path) -> Result<Vec<PathBuf>> {
        if !root.starts_with(BUILT_IN) {
            return Ok(discover::case_files(root)?);
        }
        let paths = self.embedded_below(root).map(|(path, _)| path);
        Ok(paths.filter(|path| discover::is_case(path)).collect())
    }

    pub fn embedded_below(self, root: &Path) -> impl Iterator<Item = (PathBuf, &'static [u8])> {
        root.strip_prefix(BUILT_IN).into_iter().flat_map(move |root| {
            let first = self.embedded.partition_point(|(name, _)| Path::new(name) < root);
            let below = self.embedded[first..].iter();
            below
                .take_while(move |(name, _)| Path::new(name).starts_with(root))
                .map(|&(name, bytes)| (Path::new(BUILT_IN).join(name), bytes))
        })
    }
}
