//! Where right answers come from when a case states none: the reference, or an `--against` file.

use std::path::Path;
use std::time::Duration;

use anyhow::{Result, bail};
use serde_json::Value;

use super::compare;
use crate::kata::problem::{Case, Problem};
use crate::kata::rules::{Input, Solver};
use crate::model::fault::Fault;
use crate::model::verdict::Verdict;
use crate::model::{cases, text};
use crate::run::{Program, Run, Runner};
use crate::toolchain::Integers;
use crate::{message, words};

/// A brute force that needs longer than this for a random input has reached its useful size.
const BRUTE_FORCE_TIME: Duration = Duration::from_secs(1);

pub struct RightAnswer {
    /// `None` if the reference is not written yet, or a stand-in is too slow for this input.
    pub value: Option<Value>,
    pub cpu: Duration,
}

pub struct Oracle<'p> {
    problem: &'p Problem,
    program: Program,
    /// Started only when needed, since most cases state their answer.
    runner: Option<Runner<'p>>,
    /// Lets a stand-in fail on an input. The shrinker may reach one that it was not written for.
    pub may_fail: bool,
}

impl<'p> Oracle<'p> {
    pub fn new(problem: &'p Problem, against: Option<&Path>) -> Result<Self> {
        let mut oracle = Self {
            problem,
            program: Program::Own(Solver::Reference),
            runner: None,
            may_fail: false,
        };
        if let Some(file) = against {
            oracle.program = Program::File(file.to_owned());
            // A mistyped path should fail now, even if no answer is ever needed.
            oracle.runner()?;
        }
        Ok(oracle)
    }

    /// One that gives the same answers, in processes of its own.
    pub fn twin(&self) -> Self {
        Self { program: self.program.clone(), runner: None, ..*self }
    }

    pub fn is_reference(&self) -> bool {
        matches!(self.program, Program::Own(_))
    }

    pub fn integers(&self) -> Integers {
        self.runner.as_ref().map_or(Integers::Exact, Runner::integers)
    }

    pub fn answer(&mut self, input: &Input) -> Result<RightAnswer> {
        let Run { outcome, cpu, .. } = self.runner()?.run(input)?;
        outcome.as_ref().err().map_or(Ok(()), |fault| self.ensure_may_fail(input, fault))?;
        Ok(RightAnswer { value: outcome.ok(), cpu })
    }

    /// The answers to the first of `inputs` and to as many more as come cheaply with it.
    pub fn answers(&mut self, inputs: &[Input]) -> Result<Vec<RightAnswer>> {
        let time = if self.is_reference() { Duration::MAX } else { BRUTE_FORCE_TIME };
        let runs = self.runner()?.run_batch(inputs, time)?;
        let answers = runs.into_iter().zip(inputs).map(|(run, input)| match run.outcome {
            // It may have failed only because of the inputs before it.
            Err(fault) if self.ensure_may_fail(input, &fault).is_err() => self.answer(input),
            outcome => Ok(RightAnswer { value: outcome.ok(), cpu: run.cpu }),
        });
        answers.collect()
    }

    /// Whether it gives another answer than the one that `case` states.
    pub fn contradicts(&mut self, case: &Case) -> Result<bool> {
        let Some(stated) = &case.file.answer else { return Ok(false) };
        let answer = self.runner()?.run_within(&case.input, BRUTE_FORCE_TIME)?.outcome;
        Ok(answer
            .is_ok_and(|own| compare::judge(self.problem, &case.input, stated, &own).is_some()))
    }

    fn runner(&mut self) -> Result<&mut Runner<'p>> {
        Ok(match &mut self.runner {
            Some(runner) => runner,
            none => none.insert(Runner::start(self.problem, &self.program)?),
        })
    }

    fn ensure_may_fail(&self, input: &Input, fault: &Fault) -> Result<()> {
        let slug = self.problem.slug;
        let (verdict, cause) = (words::verdict(fault.verdict), words::cause(&fault.cause));
        let (heading, remedy) = match &self.program {
            Program::File(_) if self.may_fail || fault.verdict.is_exhaustion() => return Ok(()),
            Program::File(file) => (
                message!("oracle-file-fails", file = file.display(), verdict, cause),
                message!("oracle-mend-file", slug),
            ),
            _ if fault.verdict == Verdict::NotImplemented => return Ok(()),
            _ => (
                message!("oracle-reference-fails", slug, verdict, cause),
                message!("oracle-mend-reference", slug),
            ),
        };
        let trace = fault.trace.as_ref().map(words::trace).unwrap_or_default();
        let input = cases::on_one_line(&input.shown(), self.problem.manifest.parameters());
        let input = message!("oracle-input", input = text::clip(&input, 300));
        bail!("{heading}\n{trace}\n{input}\n{remedy}")
    }
}
