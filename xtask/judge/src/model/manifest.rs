//! `kata.toml`: all that can be known of a kata without building it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, anyhow};
use serde::{Deserialize, Serialize};

use super::constraints::Constraints;
use super::signature::{Parameter, Signature};
use super::verdict::Verdict;
use crate::message;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Manifest {
    pub title: String,
    pub korean_title: Option<String>,
    pub source: Option<Origin>,
    /// Absent where it is unknown.
    pub level: Option<u8>,
    #[serde(default)]
    pub topics: Vec<String>,
    /// The katas to solve first.
    #[serde(default)]
    pub after: Vec<String>,
    #[serde(default)]
    pub hints: Vec<String>,
    /// Absent for a stdin kata.
    pub function: Option<Signature>,
    /// Absent where the kata's Rust says what a valid input is.
    pub input: Option<Constraints>,
    #[serde(default)]
    pub programs: Programs,
    #[serde(default)]
    pub limits: Limits,
    #[serde(default)]
    pub compare: Compare,
    #[serde(default)]
    pub random: Random,
    #[serde(default)]
    pub score: Weights,
    /// The cases that the naive version cannot finish, and how it fails on each.
    #[serde(default)]
    pub naive_fails: BTreeMap<String, Verdict>,
}

impl Manifest {
    pub fn parse(text: &str) -> Result<Self> {
        let manifest: Self = toml::from_str(text)
            .map_err(|error| anyhow!("{error}{}", message!("manifest-see-keys")))?;
        manifest.complaint().map_or(Ok(manifest), |complaint| Err(anyhow!(complaint)))
    }

    fn complaint(&self) -> Option<String> {
        let Limits { native_ms, python_ms, memory_mib, stack_mib, output_mib } = self.limits;
        if [native_ms, python_ms, memory_mib, stack_mib, output_mib].contains(&0) {
            Some(message!("manifest-zero-limit"))
        } else if self.random.size == 0 || self.random.naive_size == Some(0) {
            Some(message!("manifest-zero-size"))
        } else if self.score.efficiency.is_some_and(|points| !(0.0..=100.0).contains(&points)) {
            Some(message!("manifest-bad-efficiency"))
        } else if !self.naive_fails.values().all(|verdict| verdict.is_exhaustion()) {
            Some(message!("manifest-bad-naive-failure"))
        } else if self.input.is_some() && self.function.is_none() {
            Some(message!("manifest-input-needs-function"))
        } else {
            self.input.iter().flat_map(Constraints::all).find_map(|it| it.misfit(self.parameters()))
        }
    }

    /// In the order of the call; none for a stdin kata.
    pub fn parameters(&self) -> &[Parameter] {
        self.function.as_ref().map_or(&[], |function| &function.params)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Origin {
    pub site: String,
    pub number: u64,
}

/// Files in any attempt language that stand in for a kata's Rust. A relative path begins at the
/// kata's folder.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Programs {
    /// Gives the right answers, as `--against` does.
    pub against: Option<PathBuf>,
    /// Each is run with a seed and prints one input. They take turns.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub generators: Vec<PathBuf>,
    /// Each prints the input of the recipe whose shape is its file name. It is given the recipe's
    /// seed, unless that is 0.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub shapes: Vec<PathBuf>,
    /// Reads an input, and ends with status 0 if it is valid.
    pub validator: Option<PathBuf>,
    /// Is run as testlib's checkers are: with the files of the input, an answer and a right answer.
    pub checker: Option<PathBuf>,
    /// The folder of the C++ headers that these include.
    pub include: Option<PathBuf>,
}

impl Programs {
    pub fn paths(&self) -> impl Iterator<Item = &PathBuf> {
        let Self { against, generators, shapes, validator, checker, include } = self;
        [against, validator, checker, include].into_iter().flatten().chain(generators).chain(shapes)
    }

    pub(crate) fn begin_at(&mut self, folder: &Path) {
        let Self { against, generators, shapes, validator, checker, include } = self;
        let lone = [against, validator, checker, include].into_iter().flatten();
        lone.chain(generators).chain(shapes).for_each(|path| *path = folder.join(&path));
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Limits {
    pub native_ms: u32,
    pub python_ms: u32,
    pub memory_mib: u32,
    pub stack_mib: u32,
    pub output_mib: u32,
}

impl Limits {
    /// The most time that a small case gets, in any language. It is what the sites give.
    pub const SMALL_CASE: Duration = Duration::from_secs(10);
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            native_ms: 2_000,
            python_ms: 10_000,
            memory_mib: 512,
            stack_mib: 256,
            output_mib: 16,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Compare {
    /// The absolute or relative error allowed in real numbers.
    pub tolerance: Option<f64>,
    /// Whether the items of the answer, or its lines, may come in any order.
    pub any_order: bool,
    /// Whether a printed answer may have a line break for a space, and the other way round.
    pub any_layout: bool,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Random {
    /// The largest size of a random input.
    pub size: usize,
    /// The same for the naive version, where it needs smaller inputs.
    pub naive_size: Option<usize>,
    /// What a generator's size stands for, in a report on growth.
    pub size_means: Option<String>,
}

impl Default for Random {
    fn default() -> Self {
        Self { size: 10, naive_size: None, size_means: None }
    }
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Weights {
    /// The points out of 100 that the efficiency cases are worth. Without it, all cases weigh the same.
    pub efficiency: Option<f64>,
}
