//! A problem's rules: those of its Rust, joined with its `[input]` and its `[programs]`.

use anyhow::{Context, Result};
use harness::Violation;
use harness::rules::{Draws, Input, Outline, Rules};
use harness::worker::remote;
use serde_json::Value;

use super::compare::{self, Difference};
use super::problem::Problem;
use super::sampler::Extreme;
use crate::model::cases::Recipe;
use crate::{message, words};

impl Rules for Problem {
    fn outline(&self) -> Outline {
        let has_checker = self.outline.has_checker || self.manifest.programs.checker.is_some();
        Outline { has_generator: self.has_generator(), has_checker, ..self.outline.clone() }
    }

    fn accept(&self, given: &str) -> Result<Input, Violation> {
        self.accept_given(&given.parse().expect("serde wrote this"))
    }

    fn generate(&self, recipe: &Recipe) -> Result<Input> {
        if let Some(program) = self.shape_program(recipe) {
            return Ok(self.run_generator(program, Some(recipe.seed).filter(|&it| it != 0))?.0);
        }
        let extreme = Extreme::ALL.into_iter().find(|it| it.name() == recipe.shape);
        if let Some(extreme) = extreme.filter(|_| self.sole_limits().is_some()) {
            let mut inputs =
                self.sampled_inputs([extreme.reach(recipe.size)].into_iter(), recipe.seed);
            return inputs
                .next()
                .with_context(|| message!("recipe-not-drawn", shape = recipe.shape))?;
        }
        let code = self.code.as_ref();
        code.with_context(|| message!("recipe-unknown-program", shape = recipe.shape))?
            .generate(recipe)
    }

    /// Only a kata's tests ask for these, and for all those of a seed at once.
    fn random(&self, draws: &mut Draws, sizes: &[usize]) -> Result<Vec<Input>> {
        self.inputs_of_sizes(sizes.iter().copied(), draws.seed).collect()
    }

    fn simpler(&self, input: &Input) -> Vec<Input> {
        self.code.iter().flat_map(|code| code.simpler(input)).collect()
    }

    fn check(&self, input: &Input, expected: &Value, got: &Value) -> Result<(), String> {
        match compare::judge(self, input, expected, got) {
            None => Ok(()),
            Some(Difference::Rejected(cause)) => Err(words::cause(&cause)),
            // That says nothing of the answer, so no test may count it as a wrong one.
            Some(Difference::CheckerFailed(error)) => remote::give_up(error),
            Some(Difference::At(_) | Difference::Unchecked) => unreachable!("it has a checker"),
        }
    }
}
