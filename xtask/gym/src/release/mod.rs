//! The workspace that this version writes, and the record of it that `update` later goes by.

pub mod migration;
pub mod plan;

use std::borrow::Cow;
use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use kata_judge::message;
use xxhash_rust::xxh3::xxh3_64;

use crate::{BuiltInFiles, contents};

pub const VERSION: &str = env!("CARGO_PKG_VERSION");
/// In a workspace's root: the version on one line, and then a digest and a path a line.
pub const RECORD: &str = ".kata-release";
/// In its root while an update is under way.
pub const UPDATING: &str = ".kata-updating";
/// Version 0.1 kept no record.
const RECORD_OF_0_1: &str = include_str!("../../templates/0.1/kata-release.txt");

/// Contents by their path within a workspace, with `/` between its parts.
pub type FileTree = BTreeMap<String, Cow<'static, [u8]>>;

pub fn files(built_in: BuiltInFiles) -> Result<FileTree> {
    let Some(root) = checkout(built_in) else {
        let files = built_in.katas.iter().chain(built_in.others);
        return Ok(files.map(|&(path, bytes)| (name(path.as_ref()), bytes.into())).collect());
    };
    read(&root, &contents::PARTS).with_context(|| message!("init-checkout-lost"))
}

/// A dev build carries no workspace, and copies the one that it was built in.
pub fn checkout(built_in: BuiltInFiles) -> Option<PathBuf> {
    built_in.others.is_empty().then(|| Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."))
}

pub fn read(root: &Path, parts: &[&str]) -> Result<FileTree> {
    let read = |path: PathBuf| {
        let file = root.join(&path);
        Ok((name(&path), fs::read(&file).with_context(|| file.display().to_string())?.into()))
    };
    contents::files(root, parts)?.into_iter().map(read).collect()
}

fn name(path: &Path) -> String {
    path.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/")
}

/// Git on Windows changes line ends, which is no edit.
fn digest(bytes: &[u8]) -> u64 {
    let (mut kept, mut start) = (Vec::with_capacity(bytes.len()), 0);
    for end in memchr::memchr_iter(b'\r', bytes).chain([bytes.len()]) {
        kept.extend_from_slice(&bytes[start..end]);
        start = end + 1;
    }
    xxh3_64(&kept)
}

/// What a release wrote.
#[derive(Debug, PartialEq)]
pub struct ReleaseRecord {
    pub version: String,
    digests: BTreeMap<String, u64>,
}

impl ReleaseRecord {
    pub fn of(files: &FileTree) -> Self {
        let digests = files.iter().map(|(path, bytes)| (path.clone(), digest(bytes))).collect();
        Self { version: VERSION.to_owned(), digests }
    }

    pub fn of_0_1() -> Self {
        Self::parse(RECORD_OF_0_1).expect("a test has read it")
    }

    pub fn parse(text: &str) -> Option<Self> {
        let mut lines = text.lines();
        let version = lines.next()?.to_owned();
        let entry = |line: &str| {
            let (digest, path) = line.split_once(' ')?;
            Some((path.to_owned(), u64::from_str_radix(digest, 16).ok()?))
        };
        numbers(&version)?;
        Some(Self { version, digests: lines.map(entry).collect::<Option<_>>()? })
    }

    pub fn text(&self) -> String {
        let lines = self.digests.iter().map(|(path, digest)| format!("{digest:016x} {path}\n"));
        format!("{}\n{}", self.version, lines.collect::<String>())
    }

    pub fn paths(&self) -> impl Iterator<Item = &String> {
        self.digests.keys()
    }

    pub fn has_kata(&self, slug: &str) -> bool {
        self.digests.contains_key(&format!("problems/{slug}/Cargo.toml"))
    }
}

/// The version of the harness in a workspace, if its `Cargo.toml` can be read.
pub fn version_at(root: &Path) -> Option<String> {
    let manifest: toml::Table = fs::read_to_string(root.join("Cargo.toml")).ok()?.parse().ok()?;
    Some(manifest.get("workspace")?.get("package")?.get("version")?.as_str()?.to_owned())
}

/// How a version stands to this program's.
pub fn compare(version: &str) -> Ordering {
    numbers(version).map_or(Ordering::Equal, |theirs| Some(theirs).cmp(&numbers(VERSION)))
}

/// An error unless this program can work in the workspace. The judge and a kata's worker have to be
/// of one version.
pub fn ensure_current(root: &Path, program: &str) -> Result<()> {
    if root.join(UPDATING).exists() {
        bail!(message!("update-unfinished", program));
    }
    let Some(theirs) = version_at(root) else { return Ok(()) };
    match compare(&theirs) {
        Ordering::Less => bail!(message!("update-needed", theirs, ours = VERSION)),
        Ordering::Greater => bail!(message!("update-is-newer", theirs, ours = VERSION)),
        Ordering::Equal => Ok(()),
    }
}

fn numbers(version: &str) -> Option<Vec<u64>> {
    version.split('.').map(|part| part.parse().ok()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_record_of_0_1_is_that_of_the_workspace_that_it_wrote() {
        let archive =
            concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/released/e2a7a5b/workspace.tar.gz");
        let (archive, root) = (fs::File::open(archive).unwrap(), tempfile::tempdir().unwrap());
        tar::Archive::new(flate2::read::GzDecoder::new(archive)).unpack(&root).unwrap();
        let parts = contents::PARTS.iter().copied().filter(|part| root.path().join(part).exists());
        let files = read(root.path(), &parts.collect::<Vec<_>>()).unwrap();
        assert!(ReleaseRecord::of(&files).digests == ReleaseRecord::of_0_1().digests);
    }

    #[test]
    fn versions_compare_by_their_numbers() {
        let is_newer = |version| compare(version).is_gt();
        assert_eq!(["0.1.0", VERSION, "0.100.0"].map(is_newer), [false, false, true]);
    }
}
