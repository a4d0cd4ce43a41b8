//! What an edited attempt has to pass, run as any attempt is.

use std::collections::HashMap;
use std::time::Duration;

use anyhow::Result;
use harness::rules::Case;

use super::budget::Budget;
use super::{Failure, rounds, stress};
use crate::judge::grader::Grader;
use crate::judge::trial::Trial;
use crate::model::cases::{CaseFile, Tier};
use crate::model::protocol::Grading;
use crate::model::verdict::Verdict;

const SMALL_CASE: Duration = Duration::from_secs(4);
const LARGE_CASE: Duration = Duration::from_millis(1_500);
/// For the large cases of all the edits that get that far.
const LARGE_CASES: Duration = Duration::from_secs(3);
/// An edit has made a case run away if the attempt needs less than the first, and it more than the second.
const QUICK_LARGE_CASE: Duration = Duration::from_millis(500);
const LONGEST_LARGE_CASE: Duration = Duration::from_secs(5);
pub const FEW: Budget = Budget::new(1_500, Duration::from_millis(250));

pub struct EditTests<'t> {
    pub failure: &'t Failure,
    /// The stored cases, the stretch ones too, and the learner's saved ones.
    pub files: &'t [CaseFile],
    pub grading: &'t Grading,
}

/// What the edits of one search share.
pub struct LargeCases {
    time: Duration,
    /// Whether the attempt itself answers each quickly.
    is_quick: HashMap<String, bool>,
}

impl Default for LargeCases {
    fn default() -> Self {
        Self { time: LARGE_CASES, is_quick: HashMap::new() }
    }
}

impl LargeCases {
    fn is_quick_for(&mut self, attempt: &mut Grader, case: &Case) -> Result<bool> {
        if !self.is_quick.contains_key(&case.file.name) {
            let run = attempt.submission.run_unexplained(&case.input, QUICK_LARGE_CASE)?;
            self.is_quick.insert(case.file.name.clone(), run.outcome.is_ok());
        }
        Ok(self.is_quick[&case.file.name])
    }
}

#[derive(Clone, Copy)]
pub enum RandomInputs {
    Few,
    /// Those that the edited attempt would get if it were graded now.
    WholeGrading,
}

pub enum Tried {
    Passed,
    /// Nothing has failed, but some of it is not known.
    Unfinished,
    /// With what the random inputs before it took.
    Failed(Box<Trial>, Duration),
}

impl EditTests<'_> {
    /// The cases that it has to finish, and then random inputs.
    pub fn try_small(&self, grader: &mut Grader, random: RandomInputs) -> Result<Tried> {
        let problem = grader.problem;
        for file in self.files.iter().filter(|file| !self.may_time_out(file)) {
            let trial = grader.try_case(&problem.build(file.clone())?, SMALL_CASE)?;
            if trial.verdict().is_failure() {
                return Ok(Tried::Failed(trial.into(), Duration::ZERO));
            }
        }
        let first =
            (self.failure.tier == Tier::Random).then(|| Ok(self.failure.trial.input.clone()));
        let few = problem.sweep_then_mix(
            FEW.steps_left(),
            problem.manifest.random.size,
            self.grading.seed,
        );
        let stressed = match random {
            RandomInputs::Few => stress::run(grader, first.into_iter().chain(few), FEW, &mut drop)?,
            RandomInputs::WholeGrading => {
                match stress::run(grader, first.into_iter(), FEW, &mut drop)? {
                    first if first.failure.is_some() => first,
                    _ => rounds::run(grader, self.grading, &mut drop)?.stressed,
                }
            }
        };
        Ok(match stressed.failure {
            Some(trial) => Tried::Failed(trial.into(), stressed.cpu),
            // With no right answers to compare, an edit might only fit the stored ones.
            None if stressed.tried == 0 => Tried::Unfinished,
            None => Tried::Passed,
        })
    }

    /// The large cases. It has to finish those that the `attempt` itself answers quickly, and gets
    /// what time is left for the others.
    pub fn try_large(
        &self,
        grader: &mut Grader,
        attempt: &mut Grader,
        large: &mut LargeCases,
    ) -> Result<Tried> {
        let mut tried = Tried::Passed;
        for file in self.files.iter().filter(|file| self.may_time_out(file)) {
            let case = grader.problem.build(file.clone())?;
            let has_time = !large.time.is_zero() && matches!(tried, Tried::Passed);
            let mut trial =
                has_time.then(|| grader.try_case(&case, LARGE_CASE.min(large.time))).transpose()?;
            large.time =
                large.time.saturating_sub(trial.as_ref().map_or(Duration::ZERO, |it| it.run.cpu));
            let is_open = trial.as_ref().is_none_or(|it| it.verdict().is_runaway());
            let must_finish = is_open && large.is_quick_for(attempt, &case)?;
            if must_finish {
                trial = Some(grader.try_case(&case, LONGEST_LARGE_CASE)?);
            }
            match (trial.as_ref().map(Trial::verdict), trial) {
                (Some(verdict), Some(trial)) if must_finish && verdict.is_runaway() => {
                    return Ok(Tried::Failed(trial.into(), Duration::ZERO));
                }
                (verdict, _)
                    if file.tier == Tier::Stretch && verdict != Some(Verdict::WrongAnswer) => {}
                (None | Some(Verdict::TimeLimit), _) => tried = Tried::Unfinished,
                (Some(verdict), Some(trial)) if verdict.is_failure() => {
                    return Ok(Tried::Failed(trial.into(), Duration::ZERO));
                }
                _ => {}
            }
        }
        Ok(tried)
    }

    fn may_time_out(&self, file: &CaseFile) -> bool {
        file.tier.is_large() && file.name != self.failure.name
    }
}
