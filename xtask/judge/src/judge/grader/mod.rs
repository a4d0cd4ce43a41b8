//! Runs one submission beside an oracle.

mod confirm;
mod fairness;

use std::collections::VecDeque;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, bail};
use harness::rules::{Case, Input, Solver};
use serde_json::Value;

use self::confirm::Repeats;
use super::oracle::{Oracle, RightAnswer};
use super::rounding::Rounding;
use super::trial::{LaneWork, Probe, Trial};
use crate::kata::compare::Difference;
use crate::kata::problem::Problem;
use crate::model::fault::{Cause, Fault};
use crate::model::manifest::Limits;
use crate::model::snapshot;
use crate::model::verdict::Verdict;
use crate::run::{Program, Run, Runner};
use crate::{message, threads};

/// About what starting a lane takes.
const LANE_START: Duration = Duration::from_millis(5);
const RUNTIME_LANE_START: Duration = Duration::from_millis(300);

pub struct Grader<'p> {
    pub problem: &'p Problem,
    pub program: Program,
    pub submission: Runner<'p>,
    pub oracle: Oracle<'p>,
    rounding: Rounding<'p>,
    /// Failures that a plain run has borne out.
    confirmed: Vec<Trial>,
    /// How many runs may take place at once.
    pub lanes: usize,
    /// The graders of the other lanes, made when they are first needed.
    twins: Vec<Self>,
}

impl<'p> Grader<'p> {
    pub fn new(problem: &'p Problem, program: Program, against: &[PathBuf]) -> Result<Self> {
        let submission = Runner::start(problem, &program)?;
        let (oracle, confirmed) = (Oracle::new(problem, against)?, Vec::new());
        let rounding =
            Rounding { problem, submission: submission.integers(), oracle: oracle.integers() };
        Ok(Self {
            problem,
            program,
            submission,
            oracle,
            rounding,
            confirmed,
            lanes: 1,
            twins: Vec::new(),
        })
    }

    /// One for another version of the same attempt.
    pub fn with_submission(&self, submission: Runner<'p>) -> Result<Self> {
        let (program, oracle) = (self.program.clone(), self.oracle.twin()?);
        let (confirmed, twins) = (Vec::new(), Vec::new());
        Ok(Self { program, submission, oracle, confirmed, lanes: 1, twins, ..*self })
    }

    /// Calls `work` for each of `count` lanes at once, with the lane's number and its grader.
    pub fn side_by_side<T: Send>(
        &mut self,
        count: usize,
        work: impl Fn(usize, &mut Self) -> T + Sync,
    ) -> Result<Vec<T>> {
        let mut twins = std::mem::take(&mut self.twins);
        while twins.len() + 1 < count {
            twins.push(self.with_submission(self.submission.twin()?)?);
        }
        let graders = [&mut *self].into_iter().chain(&mut twins).take(count).enumerate();
        let results = threads::side_by_side(graders, |(lane, grader)| work(lane, grader));
        self.twins = twins;
        Ok(results)
    }

    /// The largest size of a random input for this submission.
    pub fn random_size(&self) -> usize {
        let sizes = &self.problem.manifest.random;
        let is_naive = self.program == Program::Own(Solver::Naive);
        sizes.naive_size.filter(|_| is_naive).unwrap_or(sizes.size)
    }

    /// Judges a case by its stated answer, else by its snapshot, else by the oracle.
    pub fn try_case(&mut self, case: &Case, time: Duration) -> Result<Trial> {
        self.finish_case(case, time, None)
    }

    /// The same, with the submission's `run` if that has been made already.
    pub fn finish_case(&mut self, case: &Case, time: Duration, run: Option<Run>) -> Result<Trial> {
        let expected = match case.file.answer.clone() {
            Some(answer) => answer,
            None => match self.problem.snapshot(case)? {
                Some(text) => match snapshot::answer(&text) {
                    Some(answer) => answer,
                    None => {
                        let judge = |grader: &Self, run| grader.judge_by_digest(case, &text, run);
                        return self.run_and_confirm(
                            &case.input,
                            time,
                            run,
                            Trial::fails_like,
                            &judge,
                        );
                    }
                },
                None => self.oracle.needed_answer(case)?,
            },
        };
        let trial = self.try_input(&case.input, expected, time, run, Trial::fails_like)?;
        if let (Verdict::WrongAnswer, Some(stated)) = (trial.verdict(), &trial.expected)
            && self.program != Program::Own(Solver::Reference)
        {
            self.oracle.ensure_agrees(case, stated)?;
        }
        Ok(trial)
    }

    /// Judges a case that the learner has written by the oracle, if that may be asked and has an
    /// answer, else by the answer that they have stated, else not at all.
    pub fn try_own_case(
        &mut self,
        Case { file, input }: &Case,
        asks_oracle: bool,
        run: Option<Run>,
    ) -> Result<Trial> {
        let right = if asks_oracle { self.oracle.answer(input)?.value.ok() } else { None };
        match (right.or_else(|| file.answer.clone()), run) {
            (Some(expected), run) => {
                self.try_input(input, expected, Duration::MAX, run, Trial::fails_like)
            }
            (None, Some(run)) => Ok(Trial::unchecked(input, run)),
            (None, None) => Ok(Trial::unchecked(input, self.submission.run(input)?)),
        }
    }

    fn try_input(
        &mut self,
        input: &Input,
        expected: Value,
        time: Duration,
        run: Option<Run>,
        repeats: Repeats,
    ) -> Result<Trial> {
        if self.rounding.rules_out(input, &expected) {
            return Ok(Trial::passed_over(input));
        }
        let judge = |grader: &Self, run| grader.judge(input, expected.clone(), run);
        self.run_and_confirm(input, time, run, repeats, &judge)
    }

    fn judge_by_digest(
        &self,
        Case { file, input }: &Case,
        digest: &str,
        run: Run,
    ) -> Result<Trial> {
        if !run.outcome.as_ref().is_ok_and(|answer| snapshot::render(answer) != digest) {
            return Ok(Trial::unjudged(input, run));
        }
        // Another spelling of the answer may be right too, and only the full answer can tell.
        let reference = Program::Own(Solver::Reference);
        let full = Runner::start(self.problem, &reference)?.run(input)?.outcome;
        match full.ok().filter(|answer| snapshot::render(answer) == digest) {
            Some(expected) => Ok(Trial::judged(self.problem, input, expected, run)),
            None if self.program == reference => {
                let cause = Cause::UnlikeSnapshot { snapshot: digest.to_owned() };
                Ok(Trial {
                    difference: Some(Difference::Rejected(cause)),
                    ..Trial::unjudged(input, run)
                })
            }
            None => bail!(message!(
                "oracle-unlike-snapshot",
                slug = self.problem.slug,
                case = file.name
            )),
        }
    }

    /// The trial of the first of `inputs`. Each side takes as many of them at once as it can.
    fn next_trial(&mut self, inputs: &[Input], time: Duration, ahead: &mut Ahead) -> Result<Trial> {
        if ahead.answers.is_empty() {
            ahead.answers = self.oracle.answers(inputs)?.into();
        }
        let answer = ahead.answers.pop_front().expect("the oracle answers at least one");
        let (rounding, input) = (self.rounding, &inputs[0]);
        let runs_unchecked = self.runs_unchecked();
        let is_unchecked =
            |fault: &Fault| runs_unchecked && fault.verdict == Verdict::NotImplemented;
        let is_left_out = |(input, answer): (&Input, &RightAnswer)| match &answer.value {
            Ok(expected) => rounding.rules_out(input, expected),
            Err(fault) => !is_unchecked(fault) || rounding.rules_out(input, &Value::Null),
        };
        if ahead.runs.is_empty() && !is_left_out((input, &answer)) {
            let later = inputs[1..].iter().zip(&ahead.answers).position(is_left_out);
            let batch = &inputs[..later.map_or(inputs.len(), |later| later + 1)];
            ahead.runs = self.submission.run_batch(batch, time)?.into();
        }
        let trial = match (answer.value, ahead.runs.pop_front()) {
            (Err(fault), run) if is_unchecked(&fault) => {
                run.map_or_else(|| Trial::passed_over(input), |run| Trial::unchecked(input, run))
            }
            (Err(fault), _) => Trial::skipped(input, fault),
            (Ok(expected), Some(run)) if !rounding.rules_out(input, &expected) => {
                self.judge(input, expected, run)?
            }
            (Ok(_), _) => Trial::passed_over(input),
        };
        Ok(Trial { oracle_cpu: answer.cpu, ..self.vet(trial)? })
    }

    /// The trial of a made-up input, given the oracle's `answer`. With `may_go_unchecked`, it is run
    /// even if that is a fault.
    pub fn try_made_up(
        &mut self,
        input: &Input,
        answer: Result<Value, Fault>,
        time: Duration,
        may_go_unchecked: bool,
    ) -> Result<Trial> {
        let is_same = |new: &Trial, old: &Trial| new.input == old.input && new.fails_like(old);
        let trial = match answer {
            Ok(expected) => self.try_input(input, expected, time, None, is_same)?,
            Err(fault) if !may_go_unchecked => Trial::skipped(input, fault),
            Err(_) if self.rounding.rules_out(input, &Value::Null) => Trial::passed_over(input),
            Err(_) => {
                let judge = |_: &Self, run| Ok(Trial::unchecked(input, run));
                self.run_and_confirm(input, time, None, is_same, &judge)?
            }
        };
        self.vet(trial)
    }

    /// Whether a learner's program is run on their own problem even with nothing to compare it to.
    pub fn runs_unchecked(&self) -> bool {
        !matches!(self.program, Program::Own(_)) && !self.problem.outline.has_generator
    }

    fn judge(&self, input: &Input, expected: Value, run: Run) -> Result<Trial> {
        if self.rounding.has_rounded(&expected, &run) {
            return Ok(Trial::passed_over(input));
        }
        let trial = Trial::judged(self.problem, input, expected, run);
        if let Some(Difference::CheckerFailed(error)) = trial.difference {
            bail!(error);
        }
        Ok(trial)
    }
}

/// What has been run for the inputs of a batch that have not been asked for yet.
#[derive(Default)]
struct Ahead {
    answers: VecDeque<RightAnswer>,
    runs: VecDeque<Run>,
}

impl Probe for Grader<'_> {
    fn shares_process(&self) -> bool {
        self.submission.shares_process
    }

    fn stop_sharing(&mut self) -> Result<()> {
        self.submission.shares_process = false;
        self.oracle.stop_sharing();
        self.twins.clear();
        // A runtime would otherwise still serve them all.
        if self.submission.is_runtime { self.submission.keep_to_plain_runs() } else { Ok(()) }
    }

    fn run_batch<'b>(
        &'b mut self,
        inputs: &'b [Input],
        time: Duration,
    ) -> Box<dyn Iterator<Item = Result<Trial>> + 'b> {
        let mut ahead = Ahead::default();
        Box::new((0..inputs.len()).map(move |at| self.next_trial(&inputs[at..], time, &mut ahead)))
    }

    fn run_alone(&mut self, input: &Input, time: Duration) -> Result<Trial> {
        let time = if input.is_small() { time.min(Limits::SMALL_CASE) } else { time };
        let answer = self.oracle.answer(input)?;
        let has_no_oracle =
            answer.value.as_ref().is_err_and(|fault| fault.verdict == Verdict::NotImplemented);
        let may_go_unchecked = has_no_oracle && self.runs_unchecked();
        let trial = self.try_made_up(input, answer.value, time, may_go_unchecked)?;
        Ok(Trial { oracle_cpu: answer.cpu, ..trial })
    }

    fn lanes_after(&self, spent: Duration) -> usize {
        let start = if self.submission.is_runtime { RUNTIME_LANE_START } else { LANE_START };
        if spent < start { 1 } else { self.lanes }
    }

    fn in_lanes(&mut self, count: usize, work: &LaneWork) -> Result<()> {
        self.side_by_side(count, |lane, grader| work(lane, grader)).map(drop)
    }
}
