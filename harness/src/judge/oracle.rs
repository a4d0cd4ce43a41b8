//! Where right answers come from when a case states none: the reference, or an `--against` file.

use std::path::Path;
use std::time::Duration;

use anyhow::{Result, bail};
use serde_json::Value;

use super::compare;
use crate::describe::problem::{Case, Problem};
use crate::describe::rules::{Input, Solution};
use crate::describe::verdict::Verdict;
use crate::describe::{cases, text};
use crate::run::outcome::Fault;
use crate::run::{Program, Runner};

/// A brute force that needs longer than this for a random input has reached its useful size.
const PATIENCE: Duration = Duration::from_secs(1);

pub struct Oracle<'p> {
    problem: &'p Problem,
    program: Program,
    /// Started only when needed, since most cases state their answer.
    runner: Option<Runner<'p>>,
    /// Lets a stand-in fail on an input. The shrinker may reach one that it was not written for.
    pub is_forgiving: bool,
}

impl<'p> Oracle<'p> {
    pub fn new(problem: &'p Problem, against: Option<&Path>) -> Result<Self> {
        let mut oracle = Self {
            problem,
            program: Program::Own(Solution::Reference),
            runner: None,
            is_forgiving: false,
        };
        if let Some(file) = against {
            oracle.program = Program::File(file.to_owned());
            // A mistyped path should fail now, even if no answer is ever needed.
            oracle.runner()?;
        }
        Ok(oracle)
    }

    pub fn is_reference(&self) -> bool {
        matches!(self.program, Program::Own(_))
    }

    /// `None` if the reference is not written yet, or a stand-in is too slow for this input.
    pub fn answer(&mut self, input: &Input) -> Result<Option<Value>> {
        match self.runner()?.run(input)?.outcome {
            Ok(answer) => Ok(Some(answer)),
            Err(fault) => self.excuse(input, &fault).map(|()| None),
        }
    }

    /// The answers to the first of `inputs` and to as many more as come cheaply with it.
    pub fn answers(&mut self, inputs: &[Input]) -> Result<Vec<Option<Value>>> {
        let time = if self.is_reference() { Duration::MAX } else { PATIENCE };
        let runs = self.runner()?.screen(inputs, time)?;
        let answers = runs.into_iter().zip(inputs).map(|(run, input)| match run.outcome {
            Ok(answer) => Ok(Some(answer)),
            Err(fault) if self.excuse(input, &fault).is_ok() => Ok(None),
            Err(_) => self.answer(input),
        });
        answers.collect()
    }

    /// Whether it gives another answer than the one that `case` states.
    pub fn contradicts(&mut self, case: &Case) -> Result<bool> {
        let Some(stated) = &case.file.answer else { return Ok(false) };
        let answer = self.runner()?.run_within(&case.input, PATIENCE)?.outcome;
        Ok(answer
            .is_ok_and(|own| compare::judge(self.problem, &case.input, stated, &own).is_some()))
    }

    fn runner(&mut self) -> Result<&mut Runner<'p>> {
        Ok(match &mut self.runner {
            Some(runner) => runner,
            none => none.insert(Runner::start(self.problem, &self.program)?),
        })
    }

    fn excuse(&self, input: &Input, fault: &Fault) -> Result<()> {
        let slug = self.problem.slug;
        let (who, remedy) = match &self.program {
            Program::File(_) if self.is_forgiving || fault.verdict.is_exhaustion() => return Ok(()),
            Program::File(file) => (
                file.display().to_string(),
                format!(
                    "Mend it or, if that input is unfair, the generator in problems/{slug}/src/inputs.rs"
                ),
            ),
            _ if fault.verdict == Verdict::NotImplemented => return Ok(()),
            _ => (
                format!("the reference of {slug}"),
                format!("Mend problems/{slug}/src/reference.rs"),
            ),
        };
        bail!(
            "{who} cannot give the right answer ({}): {}\n{}\non the input {}\n{remedy}.",
            fault.verdict,
            fault.message,
            fault.trace.as_deref().unwrap_or_default(),
            text::clip(
                &cases::on_one_line(&input.shown(), self.problem.manifest.parameters()),
                300
            ),
        )
    }
}
