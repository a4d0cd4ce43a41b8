//! `bundle`: writes the list of the katas that `kata` carries. Cargo has no pattern for dependencies.

use std::fs;

use anyhow::{Context as _, Result};
use gym::Context;
use kata_gym::view::{Output, Screen};
use kata_judge::message;
use kata_judge::model::text;
use kata_judge::model::workspace::Workspace;
use serde::Serialize;

const MANIFEST: &str = "xtask/built-in/Cargo.toml";
/// The list stands after this, at the end of the manifest.
const HEADING: &str = "# `cargo xtask bundle` writes the rest of this file.\n";

#[derive(Serialize)]
pub struct Bundled {
    katas: Vec<String>,
}

pub fn run(context: &Context) -> Result<Bundled> {
    let workspace = context.need_workspace("bundle")?;
    let (path, katas) = (workspace.root.join(MANIFEST), complete_katas(workspace)?);
    fs::write(&path, with_katas(&text::read(&path)?, &katas))
        .with_context(|| message!("dist-cannot-write", path = path.display()))?;
    Ok(Bundled { katas })
}

/// Only a kata that is meant to be bundled has programs for the tests.
fn complete_katas(workspace: &Workspace) -> Result<Vec<String>> {
    let mut slugs = workspace.slugs()?;
    slugs.retain(|slug| workspace.problem(slug).join("mistakes.toml").exists());
    Ok(slugs)
}

fn with_katas(manifest: &str, katas: &[String]) -> String {
    let head = manifest.split(HEADING).next().unwrap_or_default();
    let lines = katas.iter().map(|slug| format!("{slug}.path = \"../../problems/{slug}\"\n"));
    format!(
        "{head}{HEADING}[dependencies]\nharness.workspace = true\n{}",
        lines.collect::<String>()
    )
}

impl Output for Bundled {
    fn render(&self, screen: &mut Screen) {
        screen.line(message!("bundle-done", path = MANIFEST, count = self.katas.len()));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_list_that_is_written_replaces_the_last_one() {
        let written = with_katas(include_str!("../../built-in/Cargo.toml"), &["two-sum".into()]);
        let manifest: toml::Table = written.parse().unwrap();
        let dependencies = manifest["dependencies"].as_table().unwrap();
        assert_eq!(Vec::from_iter(dependencies.keys()), ["harness", "two-sum"]);
        assert_eq!(dependencies["two-sum"]["path"].as_str(), Some("../../problems/two-sum"));
        assert_eq!(manifest["package"]["name"].as_str(), Some("built-in"));
    }
}
