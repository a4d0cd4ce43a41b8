//! What every command is given: the workspace, the time, and the exam that is on.

use std::env;
use std::path::PathBuf;

use anyhow::{Context as _, Result, bail};
use chrono::{DateTime, Local};
use harness::tool::{Language, Workspace};

use crate::catalogue::{self, Kata};
use crate::home::history::History;
use crate::home::{attempts, exams};
use crate::practice::Clock;
use crate::practice::exam::Exam;
use crate::practice::progress::Progress;
use crate::practice::record::{Deed, Record};
use crate::view;

pub struct Context {
    pub workspace: Workspace,
    pub json: bool,
    /// Stopped when the command began, so that work handed in on time may be graded late.
    pub clock: Clock,
    pub exams: Vec<Exam>,
}

impl Context {
    pub fn new(workspace: Workspace, json: bool) -> Result<Self> {
        let clock = clock()?;
        let exams = exams::settle(&workspace, clock.now());
        Ok(Self { workspace, json, clock, exams })
    }

    pub fn records(&self) -> Result<Vec<Record>> {
        History::of(&self.workspace).records()
    }

    pub fn progress(&self) -> Result<Progress> {
        Ok(Progress::replay(&self.records()?, self.clock))
    }

    pub fn note(&self, deed: Deed) {
        History::of(&self.workspace).note(&Record { at: self.clock.now(), deed });
    }

    /// The exam that is on.
    pub fn exam(&self) -> Option<&Exam> {
        self.exams.last().filter(|exam| exam.is_on(self.clock.now()))
    }

    pub fn exam_with(&self, kata: &Kata) -> Option<&Exam> {
        self.exam().filter(|exam| exam.has(&kata.slug))
    }

    pub fn refuse_in_exam(&self, kata: &Kata, what: &str) -> Result<()> {
        let Some(Exam { number, .. }) = self.exam_with(kata) else { return Ok(()) };
        let (slug, program) = (&kata.slug, view::program());
        bail!(
            "{what} is not allowed while {slug} is in exam {number}. `{program} exam finish` ends it"
        )
    }

    /// In an exam, a kata's topics and prerequisites would say how to solve it.
    pub fn without_clues(&self, mut kata: Kata) -> Kata {
        if self.exam_with(&kata).is_some() {
            kata.manifest.topics.clear();
            kata.manifest.after.clear();
        }
        kata
    }

    pub fn katas(&self) -> Result<Vec<Kata>> {
        Ok(catalogue::all(&self.workspace)?.into_iter().map(|k| self.without_clues(k)).collect())
    }

    /// Where the kata's starter goes.
    pub fn folder(&self, kata: &Kata) -> PathBuf {
        match self.exam_with(kata) {
            Some(exam) => exams::folder(&self.workspace, exam),
            None => self.workspace.home.clone(),
        }
    }

    /// The file that `judge` grades when none is named.
    pub fn attempt(&self, kata: &Kata) -> Option<PathBuf> {
        match self.exam_with(kata) {
            Some(_) => Language::latest_attempt(&self.folder(kata), &kata.slug),
            None => attempts::latest(&self.workspace, kata, &self.exams),
        }
    }
}

fn clock() -> Result<Clock> {
    let Some(now) = env::var("KATA_NOW").ok().filter(|now| !now.is_empty()) else {
        return Ok(Clock(Local::now().fixed_offset()));
    };
    DateTime::parse_from_rfc3339(&now).map(Clock).with_context(|| {
        format!("KATA_NOW is `{now}`; unset it, or write it like 2030-01-31T09:00:00+09:00")
    })
}
