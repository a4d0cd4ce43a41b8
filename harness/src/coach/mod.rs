//! From a failure to the smallest input that fails, its picture, and the mistake's name.

pub mod budget;
pub mod diagnose;
#[cfg(test)]
mod fixture;
mod growth;
mod notes;
mod shrink;
mod steps;
pub mod stress;

use anyhow::Result;

use crate::judge::grader::Grader;
use crate::judge::trial::Trial;
use crate::kata::problem::Problem;
use crate::kata::rules::Solver;
use crate::model::cases::{Recipe, Tier};
use crate::model::coaching::Coaching;
use crate::model::verdict::Verdict;
use crate::run::{Program, Runner};

/// The first case that failed.
pub struct Failure {
    pub name: String,
    pub tier: Tier,
    pub recipe: Option<Recipe>,
    pub trial: Trial,
}

/// The trial as it ran, with what can be said of it without running the submission again.
pub fn as_it_ran(problem: &Problem, name: &str, trial: &Trial) -> Coaching {
    let is_drawn =
        problem.rules.has_picture() && !trial.verdict().has_no_solution() && trial.input.is_small();
    Coaching {
        exhibit: Some(trial.detail(name)),
        notes: notes::on(problem, trial).into_iter().collect(),
        picture: is_drawn.then(|| Runner::draw(problem, &trial.input, false).ok()).flatten(),
        ..Coaching::default()
    }
}

/// Everything that can be found out about a failure.
pub fn in_full(grader: &mut Grader, failure: &Failure) -> Result<Coaching> {
    let (problem, verdict) = (grader.problem, failure.trial.verdict());
    grader.oracle.may_fail = true;
    // The naive version is meant to run out on large inputs.
    let is_expected = grader.program == Program::Own(Solver::Naive) && verdict.is_exhaustion();
    let smallest = if verdict.has_no_solution() || is_expected {
        None
    } else {
        shrink::smallest(problem, grader, failure, &mut shrink::budget())?
    };

    let mut coaching =
        as_it_ran(problem, &failure.name, smallest.as_ref().unwrap_or(&failure.trial));
    if let Some(smallest) = &smallest {
        coaching.counterexample = coaching.exhibit.take();
        if let Some(pitfall) = diagnose::pitfall(grader, smallest, &mut diagnose::budget())? {
            coaching.diagnosis = Some(pitfall.name.to_owned());
            coaching.advice = Some(pitfall.advice.to_owned());
        }
        coaching.notes.extend(notes::constant_offset(problem, grader, smallest)?);
    }
    if verdict == Verdict::TimeLimit {
        coaching.growth = growth::measure(problem, &mut grader.submission, failure)?;
    }
    Ok(coaching)
}
