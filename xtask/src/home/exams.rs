//! The exams on disk. The history says which is on; `exams/NUMBER/` holds its files.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use harness::tool::{Language, Workspace};

use super::history::History;
use super::{attempts, cannot_write, claim_folder};
use crate::catalogue::Kata;
use crate::practice::Time;
use crate::practice::exam::Exam;
use crate::practice::record::{Deed, Record};
use crate::view;

/// Within the learner's home.
pub const FOLDER: &str = "exams";

pub fn folder(workspace: &Workspace, exam: &Exam) -> PathBuf {
    workspace.home.join(FOLDER).join(exam.number.to_string())
}

/// The highest number that has a folder, which an exam has before it is on record.
pub fn latest_folder(workspace: &Workspace) -> Option<u32> {
    let folders = fs::read_dir(workspace.home.join(FOLDER)).ok()?.flatten();
    folders.filter_map(|folder| folder.file_name().to_str()?.parse().ok()).max()
}

/// Every exam. One whose deadline has passed unnoticed is ended, and the learner is told.
pub fn settle(workspace: &Workspace, now: Time) -> Vec<Exam> {
    // A history that cannot be read is reported by whatever needs it next.
    let Ok(mut exams) = History::of(workspace).exams() else { return Vec::new() };
    if let Some(exam) = exams.last_mut().filter(|exam| exam.ended.is_none() && !exam.is_on(now)) {
        view::notice(&format!(
            "Time is up: exam {} is over, and nothing judged from now on counts. \
             `{} exam report` has your scores and the coaching.",
            exam.number,
            view::program()
        ));
        let deed = Deed::ExamEnd { exam: exam.number };
        History::of(workspace).note(&Record { at: exam.deadline, deed });
        exam.ended = Some(exam.deadline);
    }
    mark(workspace, exams.last().filter(|exam| exam.is_on(now)));
    exams
}

/// Writes the starters and starts the clock, under the history's lock so that no exams overlap.
pub fn begin(
    workspace: &Workspace,
    katas: &[Kata],
    language: Language,
    (started, deadline): (Time, Time),
) -> Result<Exam> {
    let mut history = History::of(workspace).lock()?;
    let earlier = history.exams()?;
    ensure_none_is_on(&earlier, started)?;
    let first = earlier.iter().map(|exam| exam.number).max().unwrap_or(0).saturating_add(1);
    let parent = workspace.home.join(FOLDER);
    let (number, folder) = claim_folder(&parent, first).with_context(|| cannot_write(&parent))?;
    for kata in katas {
        attempts::write_starter(workspace, &folder, kata, language)?;
    }
    let katas: Vec<String> = katas.iter().map(|kata| kata.slug.clone()).collect();
    let deed = Deed::ExamStart { exam: number, katas: katas.clone(), deadline };
    history.append(&Record { at: started, deed })?;
    let exam = Exam { number, katas, started, deadline, ended: None };
    mark(workspace, Some(&exam));
    Ok(exam)
}

pub fn ensure_none_is_on(exams: &[Exam], now: Time) -> Result<()> {
    let Some(exam) = exams.last().filter(|exam| exam.is_on(now)) else { return Ok(()) };
    bail!("exam {} is still on. End it first, with `{} exam finish`", exam.number, view::program())
}

pub fn finish(workspace: &Workspace, exam: &Exam, now: Time) -> Result<Exam> {
    let deed = Deed::ExamEnd { exam: exam.number };
    History::of(workspace).lock()?.append(&Record { at: now, deed })?;
    mark(workspace, None);
    Ok(Exam { ended: Some(now), ..exam.clone() })
}

/// Copies `file` as it is now, under its own name. Returns the copy's path in the exam's folder.
pub fn hand_in(workspace: &Workspace, exam: &Exam, file: &Path) -> Result<String> {
    Language::of(file)?;
    let code = fs::read(file).with_context(|| format!("cannot read {}", file.display()))?;
    let name = file.file_name().expect("it has an extension").to_string_lossy();
    let parent = folder(workspace, exam).join("judged");
    let (number, folder) = claim_folder(&parent, 1).with_context(|| cannot_write(&parent))?;
    fs::write(folder.join(&*name), code).with_context(|| cannot_write(&parent))?;
    Ok(format!("judged/{number}/{name}"))
}

/// Keeps the marker that `cargo test` reads in step with the history. Nothing else depends on it.
fn mark(workspace: &Workspace, running: Option<&Exam>) {
    let marker = workspace.exam_marker();
    let _ = match running.map(|exam| exam.deadline.to_string()) {
        Some(deadline) if fs::read_to_string(&marker).is_ok_and(|old| old == deadline) => Ok(()),
        Some(deadline) => fs::write(marker, deadline),
        None => fs::remove_file(marker),
    };
}
