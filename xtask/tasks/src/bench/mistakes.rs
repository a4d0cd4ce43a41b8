//! The programs of a kata's `mistakes.toml`. The tests include this file too.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

const VERDICTS: [&str; 6] =
    ["accepted", "wrong-answer", "runtime-error", "time-limit", "memory-limit", "stack-overflow"];

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum MistakeSource {
    /// In `solution.py`.
    Replace(Vec<(String, String)>),
    Program(String),
}

/// By their keys, from a kata's folder.
pub fn read(folder: &Path) -> Result<BTreeMap<String, String>> {
    let read = |name| fs::read_to_string(folder.join(name)).context(name);
    let replace = |code: String, (old, new): &(String, String)| {
        ensure!(code.matches(old).count() == 1, "{old:?} × 1: {}", folder.display());
        Ok(code.replace(old, new))
    };
    let sources: BTreeMap<String, MistakeSource> = toml::from_str(&read("mistakes.toml")?)?;
    let program = |(key, source)| match source {
        MistakeSource::Program(code) => Ok((key, code)),
        MistakeSource::Replace(pairs) => {
            Ok((key, pairs.iter().try_fold(read("solution.py")?, replace)?))
        }
    };
    sources.into_iter().map(program).collect()
}

/// The pitfall that the program with this key has to be named as, unless the key gives a verdict.
pub fn pitfall(key: &str) -> Option<&str> {
    key.split('.').next().filter(|name| !VERDICTS.contains(name))
}

/// Whether a condition with this name is a lead of its own, and not a likeness to some pitfall.
pub fn is_trait(condition: &str) -> bool {
    !condition.starts_with("like-")
}

pub fn file_name(key: &str) -> String {
    let extension = key.rsplit('.').next().filter(|end| ["java", "cpp", "js"].contains(end));
    format!("mistake.{}", extension.unwrap_or("py"))
}
