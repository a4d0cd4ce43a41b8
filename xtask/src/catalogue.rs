//! The katas of a workspace, and the names that people call them by.

use anyhow::{Result, bail};
use harness::tool::{CaseFile, Manifest, Tier, Workspace, cases};

use crate::view;

#[derive(Clone)]
pub struct Kata {
    pub slug: String,
    pub manifest: Manifest,
}

impl Kata {
    pub fn cases(&self, workspace: &Workspace) -> Result<Vec<CaseFile>> {
        let testdata = workspace.testdata(&self.slug);
        cases::load(&testdata, &testdata)
    }

    /// Only the examples are read, so a broken case elsewhere does not hide the statement.
    pub fn examples(&self, workspace: &Workspace) -> Result<Vec<CaseFile>> {
        let testdata = workspace.testdata(&self.slug);
        let folder = testdata.join(Tier::Examples.to_string());
        if folder.is_dir() { cases::load(&folder, &testdata) } else { Ok(Vec::new()) }
    }

    fn names(&self) -> Vec<String> {
        let Manifest { title, korean_title, source, .. } = &self.manifest;
        let number = source.as_ref().map(|source| source.number.to_string());
        let others = [korean_title.clone(), number].into_iter().flatten();
        [self.slug.clone(), title.clone()]
            .into_iter()
            .chain(others)
            .map(|name| fold(&name))
            .collect()
    }
}

/// Every kata, easiest first. One whose manifest is broken is reported and left out.
pub fn all(workspace: &Workspace) -> Result<Vec<Kata>> {
    let mut katas = Vec::new();
    for slug in workspace.slugs()? {
        match workspace.manifest(&slug) {
            Ok(manifest) => katas.push(Kata { slug, manifest }),
            Err(error) => view::warn(&format!("left out {slug}: {error:#}")),
        }
    }
    katas.sort_by_key(|kata| kata.manifest.level);
    Ok(katas)
}

/// The kata with this slug, title, Korean title or source number.
pub fn find(workspace: &Workspace, name: &str) -> Result<Kata> {
    if workspace.slugs()?.iter().any(|slug| slug == name) {
        return Ok(Kata { slug: name.to_owned(), manifest: workspace.manifest(name)? });
    }
    let (katas, wanted) = (all(workspace)?, fold(name));
    let slugs =
        |katas: &[&Kata]| katas.iter().map(|kata| &*kata.slug).collect::<Vec<_>>().join(", ");
    let matching: Vec<&Kata> = katas.iter().filter(|kata| kata.names().contains(&wanted)).collect();
    match matching[..] {
        [kata] => return Ok(kata.clone()),
        [] => {}
        _ => bail!("`{name}` could be any of {}; use one of those names", slugs(&matching)),
    }
    let likeness = |kata: &Kata| {
        let score = |known: &String| {
            f64::from(known.contains(&wanted)) + strsim::jaro_winkler(known, &wanted)
        };
        kata.names().iter().map(score).fold(0.0, f64::max)
    };
    let mut nearest: Vec<&Kata> = katas.iter().collect();
    nearest.sort_by(|a, b| likeness(b).total_cmp(&likeness(a)));
    nearest.truncate(3);
    let program = view::program();
    bail!(
        "there is no kata `{name}`. Nearest: {}. `{program} list` shows them all",
        slugs(&nearest)
    )
}

/// A name without its case, spacing and punctuation, or a tag such as `[카카오 인턴]` before it.
fn fold(name: &str) -> String {
    let untagged = name.strip_prefix('[').and_then(|rest| rest.split_once(']'));
    let name = untagged.map_or(name, |(_, rest)| rest);
    name.to_lowercase().chars().filter(|letter| letter.is_alphanumeric()).collect()
}
