//! Runs solutions as child processes under limits.
//!
//! A [`Runner`] talks to a keeper: a small process that starts the solution, watches it and ends
//! all that it leaves behind. Input and output travel through anonymous files, so no pipe can fill
//! up or stay open.

pub mod keeper;
#[allow(unsafe_code)]
mod os;
pub mod outcome;
pub mod python;
mod runner;
mod rust;
pub mod starter;
mod watchdog;
pub mod worker;

// The shim is compiled on its own for attempts. The katas' workers share its serving half.
#[allow(unsafe_code, dead_code)]
#[path = "shim/lib.rs"]
mod shim;

use std::fmt;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use serde::{Deserialize, Serialize};

use crate::describe::rules::Solution;
pub use runner::Runner;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Language {
    Python,
    Rust,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::Python, Self::Rust];

    pub fn extension(self) -> &'static str {
        match self {
            Self::Python => "py",
            Self::Rust => "rs",
        }
    }

    pub fn of(file: &Path) -> Result<Self> {
        let end = file.extension().unwrap_or_default();
        match Self::ALL.into_iter().find(|language| end.eq_ignore_ascii_case(language.extension()))
        {
            Some(language) => Ok(language),
            None => bail!(
                "{} is neither a .py nor a .rs file. Rename it, or give the command that runs it \
                 after `--`",
                file.display()
            ),
        }
    }

    /// The name of a kata's attempt in this language.
    pub fn file_name(self, slug: &str) -> String {
        format!("{slug}.{}", self.extension())
    }

    /// The kata's attempt in `folder` that was saved last, in either language.
    pub fn latest_attempt(folder: &Path, slug: &str) -> Option<PathBuf> {
        let attempts = Self::ALL.map(|language| folder.join(language.file_name(slug)));
        let dated = attempts
            .into_iter()
            .filter_map(|path| Some((path.metadata().ok()?.modified().ok()?, path)));
        dated.max().map(|(_, path)| path)
    }
}

impl fmt::Display for Language {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(out)
    }
}

/// Anything that can answer an input.
#[derive(Clone, Debug, PartialEq)]
pub enum Program {
    Own(Solution),
    File(PathBuf),
    Command(Vec<String>),
}

/// An attempt as it was when the run began.
#[derive(Clone, Debug)]
pub struct SourceFile {
    /// Without its folder, as messages call it.
    pub name: String,
    pub text: String,
}
