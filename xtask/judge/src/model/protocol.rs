//! What the `kata` program and a kata's judge say to each other.
//!
//! One line of JSON goes in, a [`Request`]. [`Event`]s come out, one a line, as they happen.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::case_detail::CaseDetail;
use super::cases::{CaseFile, Tier};
use super::coaching::Coaching;
use super::mutation::Mutation;
use super::picture::Picture;
use super::replay::{Export, Replay};
use super::report::{CaseResult, Report, Stress};
use super::verdict::Verdict;
use super::workspace::Workspace;

/// The argument that makes a program the judge of the kata that is named after it.
pub const JUDGE_FLAG: &str = "--serve";

#[derive(Debug, Serialize, Deserialize)]
pub struct Request {
    pub(crate) root: PathBuf,
    pub(crate) cache: PathBuf,
    pub(crate) learner: Option<PathBuf>,
    pub(crate) job: Job,
}

impl Request {
    pub fn new(workspace: &Workspace, job: Job) -> Self {
        let Workspace { root, cache, learner, .. } = workspace.clone();
        Self { root, cache, learner, job }
    }
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Job {
    Grade(Grading),
    Bless,
    /// With this file as the right solution.
    Mutate(PathBuf),
    /// An error unless this typed input is valid.
    Validate(String),
    /// Draws the summary frame of each example.
    Illustrate {
        with_pictures: bool,
    },
    Trace(TraceInput),
    Replay {
        file: PathBuf,
        input: TraceInput,
    },
    Export {
        file: PathBuf,
        input: TraceInput,
        folder: PathBuf,
    },
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Grading {
    pub submission: Submission,
    pub scope: Scope,
    /// Files whose answers replace the reference's.
    pub against: Vec<PathBuf>,
    /// A program whose inputs replace the kata's random ones.
    pub generator: Option<PathBuf>,
    /// Those two are to be remembered, so they have to prove themselves even if no case needs them.
    pub tries_programs: bool,
    /// How many random inputs to try.
    pub stress: Option<usize>,
    pub seed: u64,
    /// Go on after a timeout.
    pub keep_going: bool,
    /// Skip every case after the first that fails.
    pub fail_fast: bool,
    /// End the coaching at the counterexample and its name.
    pub no_leads: bool,
    /// Leave out the leads that need another build or a sampled run, so that `cargo test` stays quick.
    pub quick_leads: bool,
    /// Give bare verdicts, and show nothing but a failed example, as in an exam.
    pub bare: bool,
    /// The learner's counterexamples, to try first.
    pub saved: Vec<CaseFile>,
    /// The cases that the learner has written, for [`Scope::Examples`].
    pub own: Vec<CaseFile>,
    /// If it is cancelled after a failure, it ends with the report so far.
    pub reports_if_cancelled: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Submission {
    /// `naive`, `reference`, or the name of a pitfall.
    Solution(String),
    File(PathBuf),
    Command(Vec<String>),
}

impl Default for Submission {
    fn default() -> Self {
        Self::Solution("reference".to_owned())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Scope {
    #[default]
    Everything,
    /// The examples and the learner's own cases, each with its [`Event::Detail`].
    Examples,
    Cases(PathBuf),
    Typed(String),
}

/// The input to draw or to replay.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TraceInput {
    File(PathBuf),
    Typed(String),
}

/// What a kata can say and show of an example's answer.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Illustration {
    pub why: Vec<String>,
    pub picture: Option<Picture>,
}

/// A picture, between the input that it shows and the answer that it leads to.
#[derive(Debug, Serialize, Deserialize)]
pub struct TracedCase {
    pub input: Value,
    pub picture: Picture,
    /// `None` while the reference is not written.
    pub right_answer: Option<Value>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    /// What is being done now, and how far the work that it is part of has come.
    Progress {
        phase: Phase,
        done: usize,
        total: usize,
    },
    Case(CaseResult),
    /// All about the case before it.
    Detail(Box<CaseDetail>),
    Stress(Stress),
    Coaching(Box<Coaching>),
    /// More of that coaching: only what is new. It has a case again if that has gained its values.
    Leads(Box<Coaching>),
    Warning(Warning),
    /// The report to give if the grading cannot go on. The judge keeps this one to itself.
    #[serde(skip)]
    SoFar(Box<Report>),
    // Exactly one of those below ends the stream.
    Graded(Box<Report>),
    Blessed {
        written: Vec<String>,
        unchanged: usize,
    },
    Mutated(Mutation),
    Validated,
    /// One for each example.
    Illustrated(Vec<Illustration>),
    Picture(Box<TracedCase>),
    Replayed(Box<Replay>),
    Exported(Export),
    Error(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    Building,
    Case(String),
    Shrinking,
    Surveying,
    Editing,
    Tier(Tier),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Warning {
    /// These random inputs were passed over. `input` and `cause` are those of the first.
    AgainstFailed {
        count: usize,
        input: String,
        cause: String,
    },
    AgainstFilesDiffer {
        count: usize,
        input: String,
    },
    /// It did not finish an input that breaks this guess.
    AgainstHangsWithoutGuess {
        guess: String,
        input: String,
    },
    GeneratorRepeats {
        count: usize,
        distinct: usize,
    },
    /// `--stress` has asked for more than there were.
    FewerThanAsked {
        count: usize,
        asked: usize,
    },
    /// `[input]` gave no input. `line` is the one that the tries broke.
    LimitsNotMet {
        line: Option<String>,
        manifest: PathBuf,
    },
    GeneratorWithoutOracle,
    BrokenSavedCase {
        error: String,
    },
    BrokenOwnCase {
        error: String,
    },
    NoGenerator {
        slug: String,
        examples_only: bool,
    },
    SavedCaseHasNoAnswer {
        case: String,
        has_stand_in: bool,
    },
    StillRunning {
        case: String,
        seconds: f64,
        place: Option<String>,
        limit: f64,
    },
    /// The same for a generator, a validator or a checker.
    HelperStillRunning {
        command: String,
        limit: f64,
    },
    /// The verdict stands, but this error ended the grading.
    EndedEarly {
        error: String,
    },
    /// A line that the kata's own code printed.
    KataPrinted {
        line: String,
    },
    UndeclaredNaiveFailure {
        case: String,
        verdict: Verdict,
    },
}
