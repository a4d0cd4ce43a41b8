//! Attempt files: finding the current one, writing a starter, and keeping the one before.

use std::fs;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use kata_judge::model::text;
use kata_judge::model::workspace::Workspace;
use kata_judge::toolchain::{self, Language, starter};
use kata_judge::{learner, locale};

use super::{Home, NumberedFolder, cannot_write};
use crate::catalogue::KataInfo;
use crate::practice::exam::Exam;

const EARLIER: &str = "earlier";

/// The attempt that was saved last. Work from the kata's last exam is one, so that it can go on.
pub fn latest(home: &Home, kata: &KataInfo, past: &[Exam]) -> Option<PathBuf> {
    let exam = past.iter().rfind(|exam| exam.has(&kata.slug));
    let from_exam =
        exam.map(|exam| learner::attempt_paths(&home.exam_folder(exam.number), &kata.slug));
    let from_exam = from_exam.into_iter().flatten().filter(|path| !is_untouched(kata, path));
    learner::latest(from_exam.chain(learner::attempt_paths(&home.0, &kata.slug)))
}

/// Whether `file` is an attempt that `start --fresh` has moved out of the way.
pub fn is_set_aside(home: &Home, file: &Path) -> bool {
    let [file, earlier] = [file, &home.0.join(EARLIER)].map(Path::canonicalize);
    file.is_ok_and(|file| earlier.is_ok_and(|earlier| file.starts_with(earlier)))
}

/// The language of the attempt that was saved last, at any kata.
pub fn usual_language(home: &Home) -> Option<Language> {
    let files = fs::read_dir(&home.0).ok()?.flatten().map(|entry| entry.path());
    toolchain::of_file(&learner::latest(files.filter(|path| toolchain::of_file(path).is_ok()))?)
        .ok()
}

pub fn is_untouched(kata: &KataInfo, path: &Path) -> bool {
    let (Ok(language), Ok(code)) = (toolchain::of_file(path), text::read(path)) else {
        return false;
    };
    starter::is_untouched(language, &kata.manifest, &code)
}

pub struct Starter {
    pub path: PathBuf,
    /// Otherwise an attempt was there already, and is left as it is.
    pub is_new: bool,
}

/// The starter appears whole or not at all.
pub fn write_starter(
    workspace: &Workspace,
    folder: &Path,
    kata: &KataInfo,
    language: Language,
) -> Result<Starter> {
    let path = folder.join(language.file_name(&kata.slug));
    let examples = workspace.examples(&kata.slug)?;
    let text = locale::for_reader(|| starter::write(language, &kata.manifest, &examples));
    let write = || {
        fs::create_dir_all(folder)?;
        let mut file =
            tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
        file.write_all(text.as_bytes())?;
        file.persist_noclobber(&path).map_err(|refused| refused.error)
    };
    let is_new = !path.exists()
        && match write() {
            Err(error) if error.kind() == ErrorKind::AlreadyExists && path.exists() => false,
            written => written.map(|_| true).with_context(|| cannot_write(&path))?,
        };
    Ok(Starter { path, is_new })
}

/// Moves the kata's attempts from `folder` to `earlier/SLUG/NUMBER/` there, and says where they are.
pub fn set_aside(folder: &Path, kata: &KataInfo) -> Result<Vec<PathBuf>> {
    let mut attempts = learner::attempt_paths(folder, &kata.slug);
    attempts.retain(|path| path.exists());
    if attempts.is_empty() {
        return Ok(Vec::new());
    }
    let earlier = NumberedFolder::claim(&folder.join(EARLIER).join(&kata.slug), 1)?;
    let keep = |attempt: &PathBuf| {
        let kept = earlier.path.join(attempt.file_name().expect("it is a file"));
        fs::rename(attempt, &kept).with_context(|| cannot_write(&kept))?;
        Ok(kept)
    };
    attempts.iter().map(keep).collect()
}
