//! `update`: brings a workspace that `init` wrote up to this version.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use kata_judge::message;
use kata_judge::model::text;
use kata_judge::model::workspace::Workspace;
use serde::Serialize;

use crate::home::NumberedFolder;
use crate::release::plan::{self, UpdatePlan};
use crate::release::{self, FileTree, RECORD, ReleaseRecord, UPDATING, VERSION};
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
}

pub fn run(caller: Caller) -> Result<Updated> {
    caller.locales.apply(|| update(caller.built_in))
}

fn update(built_in: BuiltInFiles) -> Result<Updated> {
    let workspace = Workspace::find()?.with_context(|| message!("update-no-workspace"))?;
    let (root, old) = (&workspace.root, record_of(&workspace)?);
    ensure!(!old.is_newer(), message!("update-is-newer", theirs = old.version, ours = VERSION));
    let source = release::checkout(built_in).and_then(|checkout| checkout.canonicalize().ok());
    ensure!(source != Some(root.canonicalize()?), message!("update-from-itself"));

    let new = release::files(built_in)?;
    let present = present_files(root, old.paths().chain(new.keys()))?;
    let (plan, record) = plan::make(&old, &present, new);
    let set_aside_in = interrupt::deferred(|_| apply(root, &plan, &record))
        .with_context(|| message!("update-cannot-write", path = root.display()))?;
    let UpdatePlan { write, remove, set_aside, kept, new_katas, left_out } = plan;
    Ok(Updated {
        root: workspace.root,
        from: old.version,
        to: VERSION,
        written: write.len(),
        removed: remove.len(),
        new_katas,
        left_out,
        kept,
        set_aside,
        set_aside_in,
    })
}

fn record_of(workspace: &Workspace) -> Result<ReleaseRecord> {
    let path = workspace.root.join(RECORD);
    if path.exists() {
        let record = ReleaseRecord::parse(&text::read(&path)?);
        record.with_context(|| message!("update-bad-record", path = path.display()))
    } else if workspace.is_old() && !workspace.root.join(".ci/install-check").exists() {
        Ok(ReleaseRecord::of_0_1())
    } else {
        bail!(message!("update-not-from-init", path = workspace.root.display()))
    }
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
fn apply(root: &Path, plan: &UpdatePlan, record: &ReleaseRecord) -> Result<Option<PathBuf>> {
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
    if !root.join(RECORD).exists() {
        write(&root.join(RECORD), ReleaseRecord::of_0_1().text().as_bytes(), true)?;
    }
    let aside =
        (!plan.set_aside.is_empty()).then(|| NumberedFolder::claim(&root.join(SET_ASIDE), 1));
    let aside = aside.transpose()?;
    if let Some(folder) = &aside {
        for path in &plan.set_aside {
            write(&folder.path.join(path), &fs::read(root.join(path))?, true)?;
        }
    }
    // First, because a new folder may have the name of an old file.
    for path in plan.remove.iter().map(|path| root.join(path)) {
        fs::remove_file(&path)?;
        let is_part = |folder: &Path| folder.parent() == Some(root);
        let mut folders = path.ancestors().skip(1).take_while(|it| *it != root && !is_part(it));
        let _ = folders.try_for_each(fs::remove_dir);
    }
    for (path, bytes) in &plan.write {
        write(&root.join(path), bytes, false)?;
    }
    write(&root.join(RECORD), record.text().as_bytes(), true)?;
    fs::remove_dir_all(&staging)?;
    Ok(aside.map(|folder| folder.path.clone()))
}
