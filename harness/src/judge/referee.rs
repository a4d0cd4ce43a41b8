//! Holds one program's answers against the right ones.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use serde_json::Value;

use super::compare::{self, Difference};
use super::oracle::Oracle;
use crate::describe::problem::{Case, Problem};
use crate::describe::rules::{Input, Solution};
use crate::describe::snapshot;
use crate::describe::verdict::Verdict;
use crate::run::outcome::Run;
use crate::run::{Program, Runner};

/// One input, put to the entrant and judged.
#[derive(Clone, Debug)]
pub struct Trial {
    pub input: Input,
    /// Absent where only a digest is stored and the full answer was not needed.
    pub expected: Option<Value>,
    pub run: Run,
    pub difference: Option<Difference>,
}

impl Trial {
    pub fn verdict(&self) -> Verdict {
        let answered =
            if self.difference.is_some() { Verdict::WrongAnswer } else { Verdict::Accepted };
        self.run.fault().unwrap_or(answered)
    }

    /// Whether both fail, and in the same way.
    pub fn fails_like(&self, other: &Self) -> bool {
        match (&self.run.outcome, &other.run.outcome) {
            (Err(ours), Err(theirs)) => ours.is_like(theirs),
            (Ok(_), Ok(_)) => self.difference.is_some() && other.difference.is_some(),
            _ => false,
        }
    }
}

pub struct Referee<'p> {
    pub problem: &'p Problem,
    pub program: Program,
    pub entrant: Runner<'p>,
    pub oracle: Oracle<'p>,
}

impl<'p> Referee<'p> {
    pub fn new(problem: &'p Problem, program: Program, against: Option<&Path>) -> Result<Self> {
        let (entrant, oracle) = (Runner::start(problem, &program)?, Oracle::new(problem, against)?);
        Ok(Self { problem, program, entrant, oracle })
    }

    /// Judges a case by its stated answer, else by its snapshot, else by the oracle.
    pub fn try_case(&mut self, case: &Case) -> Result<Trial> {
        let input = &case.input;
        let expected = match case.file.answer.clone() {
            Some(answer) => answer,
            None => match case.snapshot()? {
                Some(text) => match snapshot::answer(&text) {
                    Some(answer) => answer,
                    None => return self.try_digest(case, &text),
                },
                None => self.oracle.answer(input)?.with_context(|| {
                    format!(
                        "the case `{}` has no answer, and no solution can supply one. State its \
                         `answer`, write the reference of {}, or give `--against` a file that \
                         can solve it",
                        case.file.name, self.problem.slug
                    )
                })?,
            },
        };
        let run = self.entrant.run(input)?;
        Ok(self.judge(input, expected, run))
    }

    fn try_digest(&mut self, case: &Case, digest: &str) -> Result<Trial> {
        let (input, run) = (case.input.clone(), self.entrant.run(&case.input)?);
        if !run.outcome.as_ref().is_ok_and(|answer| snapshot::render(answer) != digest) {
            return Ok(Trial { input, expected: None, run, difference: None });
        }
        // Another spelling of the answer may be right too, and only the full answer can tell.
        let reference = Program::Own(Solution::Reference);
        let full = Runner::start(self.problem, &reference)?.run(&input)?.outcome;
        match full.ok().filter(|answer| snapshot::render(answer) == digest) {
            Some(expected) => Ok(self.judge(&input, expected, run)),
            None if self.program == reference => {
                let complaint = Difference::Complaint(format!("the snapshot holds {digest}"));
                Ok(Trial { input, expected: None, run, difference: Some(complaint) })
            }
            None => bail!(
                "the reference of {slug} no longer gives the snapshot of {}. \
                 `cargo test -p {slug}` shows how they differ",
                case.file.name,
                slug = self.problem.slug
            ),
        }
    }

    /// Judges one input in a fresh process. `None` if the oracle has no answer for it.
    pub fn try_input(&mut self, input: &Input, time: Duration) -> Result<Option<Trial>> {
        let Some(expected) = self.oracle.answer(input)? else { return Ok(None) };
        let run = self.entrant.run_within(input, time)?;
        Ok(Some(self.judge(input, expected, run)))
    }

    /// A quick look at `inputs` in order, up to the first that `is_wanted`. What it finds needs
    /// confirming with [`try_input`](Self::try_input).
    pub fn screen(
        &mut self,
        inputs: &[Input],
        time: Duration,
        mut is_wanted: impl FnMut(Option<&Trial>) -> bool,
    ) -> Result<Option<(usize, Option<Trial>)>> {
        let (mut answers, mut runs) = (Vec::new().into_iter(), Vec::new().into_iter());
        for (index, input) in inputs.iter().enumerate() {
            if answers.len() == 0 {
                answers = self.oracle.answers(&inputs[index..])?.into_iter();
            }
            let expected = answers.next().flatten();
            if runs.len() == 0 && expected.is_some() {
                runs = self.entrant.screen(&inputs[index..], time)?.into_iter();
            }
            let trial =
                expected.zip(runs.next()).map(|(answer, run)| self.judge(input, answer, run));
            if is_wanted(trial.as_ref()) {
                return Ok(Some((index, trial)));
            }
        }
        Ok(None)
    }

    fn judge(&self, input: &Input, expected: Value, run: Run) -> Trial {
        let got = run.outcome.as_ref().ok();
        let difference = got.and_then(|got| compare::judge(self.problem, input, &expected, got));
        Trial { input: input.clone(), expected: Some(expected), run, difference }
    }
}
