//! Attempt files: finding the current one, writing a starter, and keeping the one before.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result};
use harness::tool::{Language, Workspace, starter, text};

use super::{cannot_write, claim_folder, exams};
use crate::catalogue::Kata;
use crate::practice::exam::Exam;
use crate::view;

const EARLIER: &str = "earlier";
/// Marks the manifest as ours to rewrite.
const MANIFEST_HEAD: &str = "# Written by `kata start`, so that rust-analyzer sees the attempts.\n";

/// The attempt that was saved last. Work from the kata's last exam is one, so that it can go on.
pub fn latest(workspace: &Workspace, kata: &Kata, past: &[Exam]) -> Option<PathBuf> {
    let in_exam = |exam| {
        Language::ALL
            .map(|language| exams::folder(workspace, exam).join(language.file_name(&kata.slug)))
    };
    let from_exam = past.iter().rfind(|exam| exam.has(&kata.slug)).into_iter().flat_map(in_exam);
    let from_exam = from_exam.filter(|path| path.is_file() && !is_untouched(kata, path));
    let from_practice = Language::latest_attempt(&workspace.home, &kata.slug);
    from_exam.chain(from_practice).max_by_key(|path| saved(path))
}

/// Whether `file` is an attempt that `start --fresh` has moved out of the way.
pub fn is_set_aside(workspace: &Workspace, file: &Path) -> bool {
    let [file, shelf] = [file, &workspace.home.join(EARLIER)].map(Path::canonicalize);
    file.is_ok_and(|file| shelf.is_ok_and(|shelf| file.starts_with(shelf)))
}

/// The language of the attempt in `folder` that was saved last, at any kata.
pub fn usual_language(folder: &Path) -> Option<Language> {
    let files = fs::read_dir(folder).ok()?.flatten().map(|entry| entry.path());
    let attempts = files.filter_map(|path| Some((Language::of(&path).ok()?, saved(&path))));
    attempts.max_by_key(|&(_, saved)| saved).map(|(language, _)| language)
}

fn saved(path: &Path) -> Option<SystemTime> {
    path.metadata().and_then(|metadata| metadata.modified()).ok()
}

fn is_untouched(kata: &Kata, path: &Path) -> bool {
    let (Ok(language), Ok(code)) = (Language::of(path), text::read(path)) else { return false };
    starter::is_untouched(language, &kata.manifest, &code)
}

/// Writes a starter in `folder`, unless the attempt is there. Says whether it did.
pub fn write_starter(
    workspace: &Workspace,
    folder: &Path,
    kata: &Kata,
    language: Language,
) -> Result<(PathBuf, bool)> {
    let text = starter::write(language, &kata.manifest, &kata.examples(workspace)?);
    let path = folder.join(language.file_name(&kata.slug));
    let cannot = || cannot_write(&path);
    fs::create_dir_all(folder).with_context(cannot)?;
    let is_new = match File::create_new(&path) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => false,
        created => created
            .and_then(|mut file| file.write_all(text.as_bytes()))
            .map(|()| true)
            .with_context(cannot)?,
    };
    if (language == Language::Rust || workspace.home.join("Cargo.toml").exists())
        && let Err(error) = write_manifest(workspace)
    {
        view::warn(&format!("rust-analyzer may not see this attempt: {error:#}"));
    }
    Ok((path, is_new))
}

/// Moves the kata's attempts from `folder` to `earlier/SLUG/NUMBER/` there, and says where they are.
pub fn set_aside(folder: &Path, kata: &Kata) -> Result<Vec<PathBuf>> {
    let mut names = Language::ALL.map(|language| language.file_name(&kata.slug)).to_vec();
    names.retain(|name| folder.join(name).exists());
    if names.is_empty() {
        return Ok(Vec::new());
    }
    let parent = folder.join(EARLIER).join(&kata.slug);
    let (_, shelf) = claim_folder(&parent, 1).with_context(|| cannot_write(&parent))?;
    let shelve = |name: &String| {
        let kept = shelf.join(name);
        fs::rename(folder.join(name), &kept).with_context(|| cannot_write(&kept))?;
        Ok(kept)
    };
    names.iter().map(shelve).collect()
}

/// A package outside the workspace, so that a broken attempt breaks no build. It holds the
/// attempts of the latest exam too, since an editor is told of only this one manifest.
fn write_manifest(workspace: &Workspace) -> Result<()> {
    let path = workspace.home.join("Cargo.toml");
    if path.exists() && !fs::read_to_string(&path)?.starts_with(MANIFEST_HEAD) {
        return Ok(());
    }
    let mut manifest = format!(
        "{MANIFEST_HEAD}[package]\nname = \"attempts\"\nedition = \"2024\"\n\n[workspace]\n"
    );
    manifest += "\n[lints.rust]\ndead_code = \"allow\"\n";
    let exam = exams::latest_folder(workspace);
    for slug in workspace.slugs()? {
        let file = Language::Rust.file_name(&slug);
        let in_exam = exam.map(|exam| {
            (format!("exam-{exam}-{slug}"), format!("{}/{exam}/{file}", exams::FOLDER))
        });
        for (name, file) in [(slug, file)].into_iter().chain(in_exam) {
            if workspace.home.join(&file).is_file() {
                // A library, because a function attempt has no `main`.
                manifest += &format!(
                    "\n[[example]]\nname = {name:?}\npath = {file:?}\ncrate-type = [\"lib\"]\n"
                );
            }
        }
    }
    Ok(fs::write(path, manifest)?)
}
