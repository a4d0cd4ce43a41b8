//! Why a run gave no answer.

use std::collections::BTreeMap;
use std::mem;

use serde::{Deserialize, Serialize};

use super::verdict::Verdict;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fault {
    pub verdict: Verdict,
    pub cause: Cause,
    /// The line of the attempt.
    pub line: Option<usize>,
    pub trace: Option<Trace>,
    /// What that line reads, such as `nx` and `len(maps)`, with the values as text.
    pub variables: BTreeMap<String, String>,
    /// Set if it happened while the file was loaded, so that no input is to blame.
    #[serde(skip)]
    pub top_level: Option<TopLevel>,
}

/// A statement outside the functions of an attempt.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct TopLevel {
    pub line: usize,
    /// It belongs to the file's own test of `solution`.
    pub is_test_call: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Trace {
    /// The outermost and the innermost of the `depth` calls that led to a fault.
    Calls { file: String, calls: Vec<Call>, depth: usize },
    /// A compiler's output.
    Text(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Call {
    pub line: usize,
    pub function: Option<String>,
    pub code: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    DoesNotCompile,
    NeedsAnotherFile,
    /// The file has no `solution` or `main` of the form that is `wanted`.
    NoEntryPoint {
        file: String,
        wanted: String,
    },
    /// The same, where the language lets a function choose other types than the starter's.
    NoFittingFunction {
        file: String,
        wanted: String,
    },
    /// Each of these classes has the `method` that the judge would call.
    SeveralEntryPoints {
        method: String,
        classes: Vec<String>,
    },
    WrongParameterType {
        wanted: String,
        found: ValueKind,
    },
    ArgumentDoesNotFit {
        value: String,
        wanted: String,
    },

    /// An exception, or a syntax error.
    Raised(Thrown),
    Panicked(Thrown),
    /// Undefined behaviour that a checked build has caught, in its own words.
    FailedCheck(Thrown),
    /// The same, where all that it gives is the `kind` of memory that was touched.
    BadMemoryAccess {
        kind: String,
    },
    CalledExit {
        argument: String,
    },
    /// A signal or a failing exit status, as the system describes it.
    Ended {
        status: String,
    },
    EndedWithoutAnswer,
    ReadsStdin,
    RedirectsStdin,
    /// It opens a file, which a site does not have.
    ReadsFile,
    /// It needs what this machine lacks and a site may have. That is an error, and no verdict.
    MissingPackage {
        name: String,
    },

    /// A value that JSON cannot hold. `kind` is the type of the part that is to blame.
    NotAnAnswer {
        value: String,
        kind: Option<String>,
    },
    /// The language's `value` for nothing.
    ReturnedNothing {
        value: String,
    },
    NotJson {
        text: String,
        was_printed: bool,
    },
    /// What the kata's checker said.
    Rejected {
        complaint: String,
    },
    UnlikeSnapshot {
        snapshot: String,
    },

    TooSlow {
        seconds: f64,
    },
    /// It was given less than its limit, on an input that should take no time.
    StillRunning {
        seconds: f64,
    },
    Slept,
    TooMuchMemory {
        mib: u64,
    },
    TooMuchOutput {
        mib: u64,
    },
    PrintedUntilTimeout,
    StackUsedUp {
        mib: u64,
    },
    RecursedOutOfMemory,
    RecursedOutOfTime {
        calls: usize,
    },
    EndlessRecursion,

    /// The input was passed over, since nothing could give its right answer.
    NoRightAnswer,
    /// It was passed over, since the `--against` files give different answers.
    AgainstFilesDiffer,
    /// The kata has no solutions of its own.
    NoSolutions,
    /// It was passed over, since it has an integer that a JavaScript Number cannot hold.
    BeyondNumber,
}

/// An error that the language itself reported.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Thrown {
    /// The same for the same slip, whatever values were involved.
    pub kind: String,
    /// In the language's own words.
    pub message: String,
    pub meaning: Option<Meaning>,
}

/// What a toolchain knows an error to stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Meaning {
    Syntax,
    /// What a starter has in place of a solution.
    Placeholder,
    /// The language's own limit, which the attempt has not raised.
    RecursionLimit,
    RaisedRecursionLimit,
    /// A limit on calls that pass through the interpreter's own code, which nothing can raise.
    NativeRecursionLimit,
    /// The stack ran out though few calls were open.
    ShallowOverflow,
    OutOfMemory,
    Overflow,
    UnsignedBelowZero,
    NegativeIndex,
    EndOfInput,
    /// It imports a file that lies beside it.
    AnotherFile,
    /// `==` on two objects of equal value.
    ComparedIdentity,
    /// Numbers, by a `sort()` that has no comparator.
    SortedAsText,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ValueKind {
    Bool,
    Number,
    Text,
    List,
    LongerList,
    ShorterList,
}

impl Cause {
    pub fn meaning(&self) -> Option<Meaning> {
        self.thrown()?.meaning
    }

    pub fn thrown(&self) -> Option<&Thrown> {
        match self {
            Self::Raised(thrown) | Self::Panicked(thrown) | Self::FailedCheck(thrown) => {
                Some(thrown)
            }
            _ => None,
        }
    }

    /// Whether it is undefined behaviour, which only a checked build stops at.
    pub fn is_caught_by_checks(&self) -> bool {
        matches!(self, Self::FailedCheck(_) | Self::BadMemoryAccess { .. })
    }

    pub fn missing_package(&self) -> Option<&str> {
        if let Self::MissingPackage { name } = self { Some(name) } else { None }
    }

    fn verdict(&self) -> Verdict {
        match self {
            Self::DoesNotCompile
            | Self::NeedsAnotherFile
            | Self::NoEntryPoint { .. }
            | Self::NoFittingFunction { .. }
            | Self::SeveralEntryPoints { .. }
            | Self::WrongParameterType { .. } => Verdict::CompileError,
            Self::NotAnAnswer { .. }
            | Self::ReturnedNothing { .. }
            | Self::NotJson { .. }
            | Self::Rejected { .. }
            | Self::UnlikeSnapshot { .. } => Verdict::WrongAnswer,
            Self::TooSlow { .. } | Self::StillRunning { .. } | Self::Slept => Verdict::TimeLimit,
            Self::TooMuchMemory { .. } => Verdict::MemoryLimit,
            Self::TooMuchOutput { .. } | Self::PrintedUntilTimeout => Verdict::OutputLimit,
            Self::StackUsedUp { .. }
            | Self::RecursedOutOfMemory
            | Self::RecursedOutOfTime { .. }
            | Self::EndlessRecursion => Verdict::StackOverflow,
            Self::NoSolutions => Verdict::NotImplemented,
            Self::NoRightAnswer | Self::AgainstFilesDiffer | Self::BeyondNumber => Verdict::Skipped,
            _ => match self.meaning() {
                Some(Meaning::Syntax) => Verdict::CompileError,
                Some(Meaning::Placeholder) => Verdict::NotImplemented,
                Some(
                    Meaning::RecursionLimit
                    | Meaning::RaisedRecursionLimit
                    | Meaning::NativeRecursionLimit
                    | Meaning::ShallowOverflow,
                ) => Verdict::StackOverflow,
                Some(Meaning::OutOfMemory) => Verdict::MemoryLimit,
                _ => Verdict::RuntimeError,
            },
        }
    }
}

impl From<Cause> for Fault {
    fn from(cause: Cause) -> Self {
        let (verdict, variables) = (cause.verdict(), BTreeMap::new());
        Self { verdict, cause, line: None, trace: None, variables, top_level: None }
    }
}

impl Fault {
    /// Whether this fault of a copy, whose lines have moved, may be the attempt's `own`.
    pub fn has_cause_of(&self, own: &Self) -> bool {
        match (self.cause.thrown(), own.cause.thrown()) {
            _ if own.cause.is_caught_by_checks() => self.cause.is_caught_by_checks(),
            (Some(ours), Some(theirs)) => ours.kind == theirs.kind,
            _ => self.verdict == own.verdict,
        }
    }

    /// Whether two faults are the same slip, whatever values were involved.
    pub fn is_like(&self, other: &Self) -> bool {
        let is_same_line = self.line.zip(other.line).is_none_or(|(a, b)| a == b);
        let is_same_kind = match (&self.cause, &other.cause) {
            (Cause::Ended { status: ours }, Cause::Ended { status: theirs }) => ours == theirs,
            (ours, theirs) => {
                mem::discriminant(ours) == mem::discriminant(theirs)
                    && ours.thrown().map(|thrown| &thrown.kind)
                        == theirs.thrown().map(|thrown| &thrown.kind)
            }
        };
        self.verdict == other.verdict
            && self.top_level == other.top_level
            && (self.verdict != Verdict::RuntimeError || is_same_line && is_same_kind)
    }
}
