//! One input, put to a program and judged.

use std::time::Duration;

use anyhow::Result;
use harness::rules::Input;
use serde_json::Value;

use crate::kata::compare::{self, Difference};
use crate::kata::problem::Problem;
use crate::model::case_detail::CaseDetail;
use crate::model::cases::Tier;
use crate::model::constraints::Doubt;
use crate::model::fault::{Cause, Fault, TopLevel};
use crate::model::leads::NearMiss;
use crate::model::report::{CaseResult, milliseconds};
use crate::model::verdict::Verdict;
use crate::run::Run;

/// Running out of memory or stack takes at least this long where it is not just a large request.
const SLOW_FAILURE: Duration = Duration::from_millis(100);

#[derive(Clone, Debug)]
pub struct Trial {
    pub input: Input,
    /// Absent where only a digest is stored and the full answer was not needed.
    pub expected: Option<Value>,
    pub run: Run,
    pub difference: Option<Difference>,
    /// What finding the right answer took.
    pub oracle_cpu: Duration,
    /// Why there was none.
    pub oracle_fault: Option<Box<Fault>>,
    /// Why the input of this failure may not be a valid one.
    pub doubt: Option<Doubt>,
}

/// Puts inputs to a program and judges its answers. The coach knows a program only as this, so its
/// tests need no processes.
pub trait Probe {
    /// Whether a batch costs about one process, and not one an input.
    fn shares_process(&self) -> bool;

    /// From now on, each input of a batch gets a process of its own.
    fn stop_sharing(&mut self) -> Result<()>;

    /// The trials of `inputs`, in order, run as they are asked for. They are not isolated from each
    /// other, so confirm a failure with [`run_alone`](Self::run_alone).
    fn run_batch<'b>(
        &'b mut self,
        inputs: &'b [Input],
        time: Duration,
    ) -> Box<dyn Iterator<Item = Result<Trial>> + 'b>;

    /// One input in a fresh process.
    fn run_alone(&mut self, input: &Input, time: Duration) -> Result<Trial>;

    /// How many lanes are worth starting for work that has taken `spent` so far.
    fn lanes_after(&self, spent: Duration) -> usize;

    /// Calls `work` for each of `count` lanes at once, with the lane's number and its own probe.
    fn in_lanes(&mut self, count: usize, work: &LaneWork) -> Result<()>;
}

pub type LaneWork<'w> = dyn Fn(usize, &mut dyn Probe) + Sync + 'w;

impl Trial {
    pub fn judged(problem: &Problem, input: &Input, expected: Value, run: Run) -> Self {
        let got = run.outcome.as_ref().ok();
        let difference = got.and_then(|got| compare::judge(problem, input, &expected, got));
        Self { expected: Some(expected), difference, ..Self::unjudged(input, run) }
    }

    pub fn unjudged(input: &Input, run: Run) -> Self {
        Self {
            input: input.clone(),
            expected: None,
            run,
            difference: None,
            oracle_cpu: Duration::ZERO,
            oracle_fault: None,
            doubt: None,
        }
    }

    /// An answer that is only to be shown.
    pub fn unchecked(input: &Input, run: Run) -> Self {
        Self { difference: Some(Difference::Unchecked), ..Self::unjudged(input, run) }
    }

    /// An input that was not run, because nothing gives its right answer.
    pub fn skipped(input: &Input, oracle_fault: Fault) -> Self {
        let run = Run::of(Err(Cause::NoRightAnswer.into()));
        Self { oracle_fault: Some(oracle_fault.into()), ..Self::unjudged(input, run) }
    }

    /// An input that the attempt's language cannot fairly be asked.
    pub fn passed_over(input: &Input) -> Self {
        Self::unjudged(input, Run::of(Err(Cause::BeyondNumber.into())))
    }

    pub fn is_passed_over(&self) -> bool {
        self.run.outcome.as_ref().is_err_and(|fault| fault.cause == Cause::BeyondNumber)
    }

    pub fn verdict(&self) -> Verdict {
        let answered = match self.difference {
            None => Verdict::Accepted,
            Some(Difference::Unchecked | Difference::CheckerFailed(_)) => Verdict::Skipped,
            Some(_) => Verdict::WrongAnswer,
        };
        self.run.fault().unwrap_or(answered)
    }

    /// The verdict that the learner is given.
    pub fn ruling(&self) -> Verdict {
        if self.doubt.is_some() { Verdict::Unconfirmed } else { self.verdict() }
    }

    /// All the CPU time that it took.
    pub fn cost(&self) -> Duration {
        self.run.cost() + self.oracle_cpu
    }

    pub fn top_level(&self) -> Option<TopLevel> {
        self.run.outcome.as_ref().err()?.top_level
    }

    /// Whether it went on until it was stopped, as it would on other inputs too.
    pub fn ran_away(&self) -> bool {
        match self.verdict() {
            Verdict::TimeLimit | Verdict::OutputLimit => true,
            Verdict::MemoryLimit | Verdict::StackOverflow => {
                self.input.is_small() && self.run.cpu > SLOW_FAILURE
            }
            _ => false,
        }
    }

    /// Whether both fail, in the same way and with the same certainty.
    pub fn fails_like(&self, other: &Self) -> bool {
        let has_answered_wrongly = |trial: &Self| trial.verdict() == Verdict::WrongAnswer;
        match (&self.run.outcome, &other.run.outcome) {
            _ if self.ruling() != other.ruling() => false,
            (Err(ours), Err(theirs)) => ours.is_like(theirs),
            (Ok(_), Ok(_)) => has_answered_wrongly(self) && has_answered_wrongly(other),
            _ => false,
        }
    }

    /// Whether this plain run shows that `first`, a failure on the same input, was the program's own.
    /// It may say less: it has no report of where it was stopped, and on some systems less stack.
    pub fn bears_out(&self, first: &Self) -> bool {
        let has_run_out =
            |fault: &Fault| fault.verdict.hit_a_limit() && fault.cause != Cause::Slept;
        match (&self.run.outcome, &first.run.outcome) {
            (Ok(plain), Ok(first)) => plain == first,
            (Err(plain), _) if plain.verdict == Verdict::StackOverflow => true,
            (Err(plain), Err(first)) if has_run_out(plain) || has_run_out(first) => {
                has_run_out(plain) && has_run_out(first)
            }
            (Err(plain), Err(first)) => {
                plain.verdict == first.verdict
                    && plain.line.is_none_or(|line| first.line == Some(line))
            }
            _ => false,
        }
    }

    pub fn result(&self, name: &str, tier: Tier) -> CaseResult {
        let (verdict, ms, peak_kib) =
            (self.ruling(), milliseconds(self.run.cpu), self.run.peak_kib);
        CaseResult {
            name: name.to_owned(),
            tier,
            verdict,
            ms,
            peak_kib,
            passed_over: self.is_passed_over(),
        }
    }

    /// This one, which has passed.
    pub fn near_miss(&self) -> NearMiss {
        NearMiss { input: self.input.shown(), answer: self.run.outcome.clone().unwrap_or_default() }
    }

    pub fn detail(&self, case: &str) -> CaseDetail {
        let (differs_at, rejection) = match self.difference.clone() {
            Some(Difference::At(path)) => (Some(path), None),
            Some(Difference::Rejected(cause)) => (None, Some(cause.into())),
            None | Some(Difference::Unchecked | Difference::CheckerFailed(_)) => (None, None),
        };
        CaseDetail {
            case: case.to_owned(),
            verdict: self.ruling(),
            input: self.input.shown(),
            expected: self.expected.clone(),
            got: self.run.outcome.as_ref().ok().cloned(),
            differs_at,
            fault: self.run.outcome.as_ref().err().cloned().or(rejection),
            prints: self.run.prints.clone(),
            may_be_unfair: self.doubt.is_some(),
            why: Vec::new(),
        }
    }
}
