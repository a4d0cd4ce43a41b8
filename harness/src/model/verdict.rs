//! What can become of a solution on one input.

use std::fmt;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    StackOverflow,
    RuntimeError,
    CompileError,
    NotImplemented,
    Skipped,
    /// It has failed only on an input that may break the problem's limits.
    Unconfirmed,
}

impl Verdict {
    /// Whether the solution ran and did not pass.
    pub fn is_failure(self) -> bool {
        !matches!(self, Self::Accepted | Self::Skipped)
    }

    /// Whether the solution ran out of something, as a correct but naive one may.
    pub fn is_exhaustion(self) -> bool {
        matches!(self, Self::TimeLimit | Self::MemoryLimit | Self::StackOverflow)
    }

    /// Whether the solution is at fault whatever time it is given.
    pub fn is_wrong(self) -> bool {
        matches!(self, Self::WrongAnswer | Self::RuntimeError)
    }

    /// Whether it is one of the ends that an endless loop comes to.
    pub fn is_runaway(self) -> bool {
        matches!(self, Self::TimeLimit | Self::MemoryLimit | Self::OutputLimit)
    }

    /// Whether the run was stopped by a limit of any kind.
    pub fn hit_a_limit(self) -> bool {
        self.is_runaway() || self.is_exhaustion()
    }

    /// Whether there is no solution to run, so that no input is to blame.
    pub fn has_no_solution(self) -> bool {
        matches!(self, Self::CompileError | Self::NotImplemented)
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(out)
    }
}
