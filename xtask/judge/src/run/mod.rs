//! Puts inputs to a program, whatever it is written in.

pub mod helpers;
pub mod inspector;
mod results;
mod runner;

use std::path::PathBuf;
use std::time::Duration;

use harness::rules::Solver;
pub use runner::Runner;
use serde_json::Value;

use crate::model::case_detail::Prints;
use crate::model::fault::Fault;
use crate::model::verdict::Verdict;

/// Anything that can answer an input.
#[derive(Clone, Debug, PartialEq)]
pub enum Program {
    Own(Solver),
    File(PathBuf),
    Command(Vec<String>),
}

/// What came of running a program on one input.
#[derive(Clone, Debug)]
pub struct Run {
    pub outcome: Result<Value, Fault>,
    pub cpu: Duration,
    /// What a fresh start for this one input took, where that is much. Only budgets count it.
    pub set_up: Duration,
    pub peak_kib: u64,
    pub prints: Prints,
    /// Its answer and its prints together, if it had a process to itself.
    pub output_bytes: usize,
    pub test_call: Option<TestCall>,
    /// What a checked build has reported on the way.
    pub findings: Vec<Fault>,
    /// Other runs may have disturbed it, as in a runtime that has served them. So a failure has to
    /// be seen again in a new process.
    pub needs_confirming: bool,
}

/// A slow call of `solution` by the attempt itself, which is no part of the run's time.
#[derive(Clone, Copy, Debug)]
pub struct TestCall {
    pub line: usize,
    pub cpu: Duration,
}

impl Run {
    /// A run that was never measured.
    pub fn of(outcome: Result<Value, Fault>) -> Self {
        Self {
            outcome,
            cpu: Duration::ZERO,
            set_up: Duration::ZERO,
            peak_kib: 0,
            prints: Prints::default(),
            output_bytes: 0,
            test_call: None,
            findings: Vec::new(),
            needs_confirming: false,
        }
    }

    /// The verdict of its fault, if it has one.
    pub fn fault(&self) -> Option<Verdict> {
        self.outcome.as_ref().err().map(|fault| fault.verdict)
    }
}
