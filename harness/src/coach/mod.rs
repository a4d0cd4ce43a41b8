//! From a failure to a lesson: the smallest input that fails, its picture, and the mistake's name.

pub mod diagnose;
pub mod growth;
mod notes;
pub mod saved;
pub mod shrink;
mod steps;
pub mod stress;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use crate::describe::cases::{Recipe, Tier};
use crate::describe::picture::Picture;
use crate::describe::problem::Problem;
use crate::describe::rules::Solution;
use crate::describe::verdict::Verdict;
use crate::judge::referee::{Referee, Trial};
use crate::judge::sheet::Exhibit;
use crate::run::{Program, Runner};
use growth::Growth;

/// The first case that failed.
pub struct Failure {
    pub name: String,
    pub tier: Tier,
    pub recipe: Option<Recipe>,
    pub trial: Trial,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Coaching {
    /// The smallest input found that fails in the same way.
    pub counterexample: Option<Exhibit>,
    /// The case as it ran, where there is no counterexample to show instead.
    pub exhibit: Option<Exhibit>,
    /// The name of the pitfall that the attempt answers like.
    pub diagnosis: Option<String>,
    pub advice: Option<String>,
    pub notes: Vec<String>,
    pub growth: Option<Growth>,
    /// The summary frame of the input that is shown.
    pub picture: Option<Picture>,
}

impl Coaching {
    /// The trial as it ran, with what can be said of it without running anything more.
    pub(crate) fn of_trial(problem: &Problem, name: &str, trial: &Trial) -> Self {
        let is_drawn =
            problem.rules.has_picture() && !trial.verdict().is_absence() && trial.input.is_small();
        Self {
            exhibit: Some(Exhibit::new(name, trial)),
            notes: notes::on(problem, trial),
            picture: is_drawn.then(|| Runner::draw(problem, &trial.input, false).ok()).flatten(),
            ..Self::default()
        }
    }

    /// Everything that can be found out about a failure.
    pub(crate) fn in_full(referee: &mut Referee, failure: &Failure) -> Result<Self> {
        let (problem, verdict) = (referee.problem, failure.trial.verdict());
        referee.oracle.is_forgiving = true;
        // That the naive version runs out on large inputs is the point of it, not a bug to corner.
        let is_expected =
            referee.program == Program::Own(Solution::Naive) && verdict.is_exhaustion();
        let smallest = if verdict.is_absence() || is_expected {
            None
        } else {
            shrink::smallest(referee, failure)?
        };

        let mut coaching =
            Self::of_trial(problem, &failure.name, smallest.as_ref().unwrap_or(&failure.trial));
        if let Some(smallest) = &smallest {
            coaching.counterexample = coaching.exhibit.take();
            if let Some(pitfall) = diagnose::pitfall(referee, smallest)? {
                coaching.diagnosis = Some(pitfall.name.to_owned());
                coaching.advice = Some(pitfall.advice.to_owned());
            }
            coaching.notes.extend(notes::constant_offset(referee, smallest)?);
        }
        if verdict == Verdict::TimeLimit {
            coaching.growth = growth::measure(referee, failure)?;
        }
        Ok(coaching)
    }
}
