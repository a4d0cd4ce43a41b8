//! Decides what an update does with each file. There is no I/O here.
//!
//! A file is the user's if it is neither what the old release wrote nor what this one would. So an
//! update that was cut short gives the rest of the same plan when it is run again.

use std::collections::BTreeSet;

use toml_edit::DocumentMut;

use super::{FileTree, ReleaseRecord, digest};

const BUILT_IN: &str = "xtask/built-in/Cargo.toml";
const MANIFEST: &str = "Cargo.toml";
/// Cargo writes it, so a change to it is no edit.
const LOCK: &str = "Cargo.lock";

#[derive(Default)]
pub struct UpdatePlan {
    pub write: FileTree,
    pub remove: Vec<String>,
    /// The tests of migrated katas, which their old manifests name.
    pub remove_last: Vec<String>,
    /// The user's versions of files that are written or removed.
    pub set_aside: Vec<String>,
    /// The user's versions that stay in place of this release's.
    pub kept: Vec<String>,
    pub new_katas: Vec<String>,
    /// Bundled katas that are left out, because one of the user's has the name.
    pub left_out: Vec<String>,
    /// The user's katas that are rewritten.
    pub migrated: Vec<String>,
}

/// Returns the record to keep afterwards too.
pub fn make(
    old: &ReleaseRecord,
    present: &FileTree,
    mut new: FileTree,
) -> (UpdatePlan, ReleaseRecord) {
    let full = ReleaseRecord::of(&new);
    let is_changed = |path: &&String| {
        let digest = Some(&digest(&present[*path]));
        *path != LOCK && digest != old.digests.get(*path) && digest != full.digests.get(*path)
    };
    let mut changed: BTreeSet<&String> = present.keys().filter(is_changed).collect();

    let (old_katas, bundled) = (katas(old.digests.keys()), katas(full.digests.keys()));
    let own_katas = &katas(changed.iter().copied()) - &old_katas;
    let left_out: Vec<&str> = own_katas.intersection(&bundled).copied().collect();
    leave_out(&left_out, &mut new);
    let record = ReleaseRecord::of(&new);
    if let Some(theirs) = present.get(MANIFEST) {
        edit_toml(&mut new, MANIFEST, |manifest| keep_dependencies(theirs, manifest));
    }
    changed.retain(|path| new.get(*path).map(|it| digest(it)) != Some(digest(&present[*path])));

    // A case and its snapshot are one thing, and either release can run the user's.
    let own_cases: BTreeSet<&str> = changed.iter().filter_map(|path| case_of(path)).collect();
    let stays = |path: &String| {
        case_of(path).is_some_and(|case| own_cases.contains(case))
            || kata_of(path).is_some_and(|slug| !bundled.contains(slug) || own_katas.contains(slug))
            || present.contains_key(path) && old.digests.get(path) == record.digests.get(path)
    };
    let is_shipped = |path: &String| old.digests.contains_key(path) || new.contains_key(path);
    let (kept, set_aside) =
        changed.iter().map(|&it| it.clone()).filter(is_shipped).partition(stays);
    let is_gone = |path: &&String| old.digests.contains_key(*path) && !new.contains_key(*path);
    let remove = present.keys().filter(is_gone).filter(|path| !stays(path)).cloned().collect();
    new.retain(|path, bytes| {
        !stays(path) && present.get(path).map(|it| digest(it)) != Some(digest(bytes))
    });

    let new_katas = bundled.difference(&old_katas).filter(|slug| !own_katas.contains(*slug));
    let new_katas = new_katas.map(|&slug| slug.to_owned()).collect();
    let left_out = left_out.into_iter().map(str::to_owned).collect();
    (
        UpdatePlan {
            write: new,
            remove,
            set_aside,
            kept,
            new_katas,
            left_out,
            ..UpdatePlan::default()
        },
        record,
    )
}

fn leave_out(slugs: &[&str], new: &mut FileTree) {
    if !slugs.is_empty() {
        new.retain(|path, _| kata_of(path).is_none_or(|slug| !slugs.contains(&slug)));
        edit_toml(new, BUILT_IN, |manifest| {
            manifest["dependencies"].as_table_mut()?.retain(|slug, _| !slugs.contains(&slug));
            Some(())
        });
    }
}

fn katas<'p>(paths: impl Iterator<Item = &'p String>) -> BTreeSet<&'p str> {
    paths.filter_map(|path| kata_of(path)).collect()
}

fn kata_of(path: &str) -> Option<&str> {
    let rest = path.strip_prefix("problems/").or(path.strip_prefix("testdata/"))?;
    Some(rest.split_once('/')?.0)
}

/// The path without its extension.
fn case_of(path: &str) -> Option<&str> {
    Some(path.rsplit_once('.').filter(|_| path.starts_with("testdata/"))?.0)
}

/// The user's katas may need what they have added to `[workspace.dependencies]`.
fn keep_dependencies(theirs: &[u8], manifest: &mut DocumentMut) -> Option<()> {
    let theirs = parse(theirs)?;
    let theirs = theirs.get("workspace")?.get("dependencies")?.as_table_like()?;
    let ours = manifest["workspace"]["dependencies"].as_table_mut()?;
    for (name, item) in theirs.iter() {
        ours.entry(name).or_insert(item.clone());
    }
    Some(())
}

fn edit_toml(files: &mut FileTree, path: &str, edit: impl FnOnce(&mut DocumentMut) -> Option<()>) {
    if let Some(mut document) = files.get(path).and_then(|bytes| parse(bytes))
        && edit(&mut document).is_some()
    {
        files.insert(path.to_owned(), document.to_string().into_bytes().into());
    }
}

fn parse(bytes: &[u8]) -> Option<DocumentMut> {
    kata_judge::model::text::decode(bytes).ok()?.parse().ok()
}
