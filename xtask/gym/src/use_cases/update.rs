//! `update`: brings a workspace that `init` wrote up to this version, and the user's katas there or
//! in a clone.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use kata_judge::message;
use kata_judge::model::text;
use kata_judge::model::workspace::Workspace;
use serde::Serialize;

use crate::home::NumberedFolder;
use crate::release::plan::{self, UpdatePlan};
use crate::release::{self, FileTree, RECORD, ReleaseRecord, UPDATING, VERSION, migration};
use crate::{BuiltInFiles, Caller, contents, interrupt};

/// In the workspace's root. Each update that replaces an edit gets a numbered folder there.
const SET_ASIDE: &str = "before-update";

#[derive(Serialize)]
pub struct Updated {
    pub root: PathBuf,
    pub from: String,
    pub to: &'static str,
    pub written: usize,
    pub removed: usize,
    pub new_katas: Vec<String>,
    pub left_out: Vec<String>,
    pub kept: Vec<String>,
    pub set_aside: Vec<String>,
    pub set_aside_in: Option<PathBuf>,
    /// The user's katas that were rewritten.
    pub migrated: Vec<String>,
    /// Otherwise only the user's katas were looked at: git updates the rest of a clone, and a
    /// program that was built in the workspace has nothing newer.
    #[serde(skip)]
    pub is_whole: bool,
}

pub fn run(caller: Caller) -> Result<Updated> {
    caller.locales.apply(|| update(caller.built_in))
}

fn update(built_in: BuiltInFiles) -> Result<Updated> {
    let workspace = Workspace::find()?.with_context(|| message!("update-no-workspace"))?;
    let root = &workspace.root;
    let old = record_of(root)?;
    let from = old.as_ref().map(|old| old.version.clone()).or_else(|| release::version_at(root));
    let from = from.unwrap_or_else(|| VERSION.to_owned());
    let age = release::compare(&from);
    ensure!(age.is_le(), message!("update-is-newer", theirs = from, ours = VERSION));
    ensure!(age.is_eq() || old.is_some(), message!("update-not-from-init", path = root.display()));
    let source = release::checkout(built_in).and_then(|checkout| checkout.canonicalize().ok());
    let is_source = source == Some(root.canonicalize()?);

    let (mut plan, mut record) = (UpdatePlan::default(), None);
    if let Some(old) = old.filter(|_| !is_source) {
        let new = release::files(built_in)?;
        let present = present_files(root, old.paths().chain(new.keys()))?;
        let (whole, written) = plan::make(&old, &present, new);
        (plan, record) = (whole, Some((old, written)));
    }
    for slug in workspace.slugs()? {
        if record.as_ref().is_none_or(|(_, new)| !new.has_kata(&slug)) {
            migration::add(root, &slug, &mut plan);
        }
    }
    let set_aside_in = interrupt::deferred(|_| apply(root, &plan, record.as_ref()))
        .with_context(|| message!("update-cannot-write", path = root.display()))?;
    let UpdatePlan { write, remove, remove_last, set_aside, kept, new_katas, left_out, migrated } =
        plan;
    Ok(Updated {
        root: workspace.root,
        from,
        to: VERSION,
        written: write.len(),
        removed: remove.len() + remove_last.len(),
        new_katas,
        left_out,
        kept,
        set_aside,
        set_aside_in,
        migrated,
        is_whole: record.is_some(),
    })
}

/// `None` for a clone.
fn record_of(root: &Path) -> Result<Option<ReleaseRecord>> {
    let path = root.join(RECORD);
    if path.exists() {
        let record = ReleaseRecord::parse(&text::read(&path)?);
        return record
            .map(Some)
            .with_context(|| message!("update-bad-record", path = path.display()));
    }
    // Version 0.1 kept no record. Only it lacks the macros, and only a clone has `.ci`.
    let has = |path| root.join(path).exists();
    let is_0_1 = has(migration::BUILD_SCRIPT) && !has("harness/macros");
    Ok((is_0_1 && !has(".ci/install-check")).then(ReleaseRecord::of_0_1))
}

/// One of `ours` may be there though no walk finds it: behind a link, or under other capitals.
fn present_files<'p>(root: &Path, ours: impl Iterator<Item = &'p String>) -> Result<FileTree> {
    let parts = contents::PARTS.into_iter().filter(|part| root.join(part).exists());
    let mut present = release::read(root, &parts.collect::<Vec<_>>())?;
    for path in ours {
        if !present.contains_key(path) && root.join(path).is_file() {
            present.insert(path.clone(), fs::read(root.join(path))?.into());
        }
    }
    Ok(present)
}

/// Each file changes in one step. Edits are copied before that, and the record changes last.
/// `records` are the old one and the new one.
fn apply(
    root: &Path,
    plan: &UpdatePlan,
    records: Option<&(ReleaseRecord, ReleaseRecord)>,
) -> Result<Option<PathBuf>> {
    let staging = root.join(UPDATING);
    fs::create_dir_all(&staging)?;
    let write = |path: &Path, bytes: &[u8], is_only_copy: bool| -> io::Result<()> {
        let mut file = fs::File::create(staging.join("file"))?;
        file.write_all(bytes)?;
        if is_only_copy {
            file.sync_all()?;
        }
        drop(file);
        fs::create_dir_all(path.parent().expect("a file lies in a folder"))?;
        fs::rename(staging.join("file"), path)
    };
    // Half an update could no longer be told for version 0.1.
    if let Some((old, _)) = records.filter(|_| !root.join(RECORD).exists()) {
        write(&root.join(RECORD), old.text().as_bytes(), true)?;
    }
    let aside =
        (!plan.set_aside.is_empty()).then(|| NumberedFolder::claim(&root.join(SET_ASIDE), 1));
    let aside = aside.transpose()?;
    if let Some(folder) = &aside {
        for path in &plan.set_aside {
            write(
                &folder.path.join(path),
                &fs::read(root.join(path)).context(path.clone())?,
                true,
            )?;
        }
    }
    // First, because a new folder may have the name of an old file.
    plan.remove.iter().try_for_each(|path| remove(root, path))?;
    for (path, bytes) in &plan.write {
        // A migrated file holds the user's own work.
        write(&root.join(path), bytes, plan.set_aside.contains(path)).context(path.clone())?;
    }
    plan.remove_last.iter().try_for_each(|path| remove(root, path))?;
    if let Some((_, new)) = records {
        write(&root.join(RECORD), new.text().as_bytes(), true)?;
    }
    fs::remove_dir_all(&staging)?;
    Ok(aside.map(|folder| folder.path.clone()))
}

/// The folders that this leaves empty go too.
fn remove(root: &Path, path: &str) -> io::Result<()> {
    let path = root.join(path);
    fs::remove_file(&path)?;
    let is_part = |folder: &Path| folder.parent() == Some(root);
    let mut folders = path.ancestors().skip(1).take_while(|it| *it != root && !is_part(it));
    let _ = folders.try_for_each(fs::remove_dir);
    Ok(())
}
