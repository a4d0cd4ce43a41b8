//! The boxers whose place follows from the results that are known.

mod inputs;
mod model;
pub mod naive;
mod picture;
mod pitfalls;
pub mod reference;
mod traits;

use harness::{
    AnyKata, Checked, Draw, Generator, Kata, Pitfall, Shape, Simpler, Solve, Trait, text, validate,
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub n: usize,
    /// The winner of each bout, then the loser.
    pub results: Vec<[usize; 2]>,
}

pub type Answer = usize;

pub struct BoxerRanking;

pub static KATA: AnyKata = AnyKata::of::<BoxerRanking>();

impl Kata for BoxerRanking {
    type Input = Input;
    type Answer = Answer;

    const SLUG: &str = env!("CARGO_PKG_NAME");
    const NAIVE: Solve<Self> = naive::solve;
    const REFERENCE: Solve<Self> = reference::solve;
    const RANDOM: Option<Generator<Self>> = Some(inputs::random);
    const SHAPES: &[Shape<Self>] = inputs::SHAPES;
    const PITFALLS: &[Pitfall<Self>] = pitfalls::ALL;
    const TRAITS: &[Trait<Input, Answer>] = traits::ALL;
    const PICTURE: Option<Draw<Self>> = Some(picture::draw);
    const SIMPLER: Option<Simpler<Self>> = Some(inputs::simpler);

    fn validate(Input { n, results }: &Input) -> Checked {
        validate::within("n", *n, 2..=100)?;
        validate::length("results", results, 1..=4_500)?;
        validate::each_within("results", results.iter().flatten(), 1..=*n)?;
        validate::distinct("results", results)?;
        let complaint = text!("cycle", "makes a boxer stronger than himself");
        validate::that("results", !has_cycle(*n, results), &complaint)
    }
}

/// Drops the wins of the unbeaten until nobody is unbeaten. Only a cycle can leave any result.
fn has_cycle(n: usize, results: &[[usize; 2]]) -> bool {
    let mut left = results.to_vec();
    for _ in 0..n {
        let mut is_beaten = vec![false; n + 1];
        for &[_, loser] in &left {
            is_beaten[loser] = true;
        }
        left.retain(|&[winner, _]| is_beaten[winner]);
    }
    !left.is_empty()
}
