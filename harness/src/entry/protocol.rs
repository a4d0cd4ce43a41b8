//! What the `kata` program and a kata's binary say to each other.
//!
//! One line of JSON goes in, a [`Request`]. [`Event`]s come out, one a line, as they happen.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::coach::Coaching;
use crate::describe::picture::Picture;
use crate::describe::verdict::Verdict;
use crate::judge::sheet::{CaseResult, Score, Stress};
use crate::run::Language;

/// An installed `kata` may meet a workspace of another age. Add fields with defaults where
/// possible, and raise this only where that cannot work.
pub const VERSION: u32 = 1;

#[derive(Debug, Serialize, Deserialize)]
pub struct Request {
    pub version: u32,
    pub root: PathBuf,
    /// The sender keeps standard input open, so its end means that nobody is listening any more.
    #[serde(default)]
    pub stop_at_hangup: bool,
    pub order: Order,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Order {
    Grade(Grading),
    Bless,
    Trace(Subject),
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Grading {
    pub entrant: Entrant,
    pub scope: Scope,
    /// A file whose answers replace the reference's.
    pub against: Option<PathBuf>,
    /// How many random inputs to try.
    pub stress: Option<usize>,
    pub seed: u64,
    /// Go on after a timeout.
    pub keep_going: bool,
    /// Skip every case after the first that fails.
    pub fail_fast: bool,
    /// Give bare verdicts, and show nothing but a failed example, as in an exam.
    pub bare: bool,
    /// Try the learner's saved counterexamples first.
    pub try_saved: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Entrant {
    /// `naive`, `reference`, or the name of a pitfall.
    Solution(String),
    File(PathBuf),
    Command(Vec<String>),
}

impl Default for Entrant {
    fn default() -> Self {
        Self::Solution("reference".to_owned())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Scope {
    #[default]
    Everything,
    Cases(PathBuf),
    Typed(String),
}

/// The input to draw.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Subject {
    File(PathBuf),
    Typed(String),
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    /// What is being done now, and how far the work that it is part of has come.
    Progress {
        doing: String,
        done: usize,
        total: usize,
    },
    Case(CaseResult),
    Stress(Stress),
    Coaching(Box<Coaching>),
    Warning(String),
    // Exactly one of those below ends the stream.
    Graded(Box<Report>),
    Blessed {
        written: Vec<String>,
        unchanged: usize,
    },
    Picture(Picture),
    Error(String),
}

/// What `judge --json` prints.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Report {
    pub kata: String,
    /// That of the first case that failed.
    pub verdict: Verdict,
    /// None for a command, or for one of the kata's own solutions.
    pub language: Option<Language>,
    pub cases: Vec<CaseResult>,
    pub stress: Stress,
    pub score: Score,
    /// The kata has nothing to check yet but its examples.
    pub examples_only: bool,
    #[serde(flatten)]
    pub coaching: Coaching,
}
