//! The `attempt` test, which calls the judge only when the learner has a file for this kata.

use std::process::Stdio;

use anyhow::{Context, anyhow};

use super::subject::{judge, workspace_root};
use super::{Outcome, Tested};
use crate::model::folders::{self, ExamMarker};

/// Has the judge print a `Result<Tested, String>`.
pub const FLAG: &str = "--attempt-for-tests";

pub(super) fn grade(slug: &str) -> Outcome {
    let folder = folders::learner(Some(&workspace_root()?)).expect("there is a workspace");
    if ExamMarker::of(&folder).covers(slug) {
        return Ok(Tested::Ignored("an exam is on".to_owned()));
    }
    let mut files = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    if !files.any(|file| file.is_file() && file.file_stem().is_some_and(|stem| stem == slug)) {
        return Ok(none_yet(slug));
    }
    let printed = judge(FLAG, slug)?.stderr(Stdio::inherit()).output()?.stdout;
    let printed = String::from_utf8_lossy(&printed);
    serde_json::from_str::<Result<Tested, String>>(printed.lines().last().unwrap_or_default())
        .ok()
        .context("`cargo xtask` could not grade the attempt; mend what is shown above")?
        .map_err(|failure| anyhow!(failure))
}

pub fn none_yet(slug: &str) -> Tested {
    Tested::Ignored(format!("no attempt yet; see `cargo xtask start {slug}`"))
}
