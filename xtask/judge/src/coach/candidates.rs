//! The inputs that the shrinker tries in place of one, made only as they are asked for.

use harness::rules::{Input, Rules};
use serde_json::Value;

use super::linked_steps::{self, LinkedCut};
use super::steps::{self, Simplification, Weight};
use super::text_steps::{self, TextStep};
use crate::kata::problem::Problem;
use crate::model::constraints::Rule;

pub struct Candidates<'c> {
    problem: &'c Problem,
    /// The input as its steps see it: its structure, or its text.
    from: Value,
    pub weight: Weight,
    /// The boldest first.
    steps: Vec<ShrinkStep>,
    /// The guesses that the input keeps, and so must a smaller one.
    guessed: Vec<&'c Rule>,
}

enum ShrinkStep {
    Linked(LinkedCut),
    Structural(Simplification),
    Own(Input),
    Text(TextStep),
}

impl<'c> Candidates<'c> {
    pub fn of(problem: &'c Problem, input: &Input) -> Self {
        let constraints = problem.manifest.input.as_ref();
        let (from, steps) = match &input.stdin {
            Some(text) if problem.manifest.programs.validator.is_some() => {
                (input.shown(), text_steps::all(text).into_iter().map(ShrinkStep::Text).collect())
            }
            _ => {
                let from = input.structure();
                let linked = constraints.map(|_| linked_steps::all(&from)).unwrap_or_default();
                let structural = steps::all(&from).into_iter().map(ShrinkStep::Structural);
                // A kata's own steps are small ones, so they come last.
                let own = problem.simpler(input).into_iter().map(ShrinkStep::Own);
                let steps = linked.into_iter().map(ShrinkStep::Linked).chain(structural).chain(own);
                let steps = steps.collect();
                (from, steps)
            }
        };
        let guessed = constraints.into_iter().flat_map(|constraints| &constraints.guessed);
        let guessed =
            guessed.flat_map(|line| &line.rules).filter(|rule| rule.holds(&from)).collect();
        Self { problem, weight: Weight::of(&from), from, steps, guessed }
    }

    pub fn count(&self) -> usize {
        self.steps.len()
    }

    /// `None` unless it is lighter and within the limits.
    pub fn get(&self, position: usize) -> Option<Input> {
        let candidate = match &self.steps[position] {
            ShrinkStep::Linked(cut) => cut.apply(&self.from),
            ShrinkStep::Structural(step) => step.apply(&self.from),
            ShrinkStep::Own(input) => input.structure(),
            ShrinkStep::Text(step) => step.apply(self.from.as_str()?).into(),
        };
        (Weight::of(&candidate) < self.weight).then(|| self.if_valid(candidate))?
    }

    pub fn if_valid(&self, candidate: Value) -> Option<Input> {
        if !self.guessed.iter().all(|rule| rule.holds(&candidate)) {
            return None;
        }
        match candidate {
            Value::String(_) => self.problem.accept_given(&candidate).ok(),
            structure => self.problem.validate(&structure).ok(),
        }
    }
}
