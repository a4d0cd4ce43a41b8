//! The boxers whose place follows from the results that are known.

mod inputs;
mod model;
pub mod naive;
mod picture;
mod pitfalls;
pub mod reference;
mod traits;
mod why;

use harness::{Checked, text, validate};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub n: usize,
    /// The winner of each bout, then the loser.
    pub results: Vec<[usize; 2]>,
}

pub type Answer = usize;

harness::kata!(
    BoxerRanking,
    validate,
    RANDOM = inputs::random,
    WHY = why::explain,
    PICTURE = picture::draw,
    SIMPLER = inputs::simpler
);

fn validate(Input { n, results }: &Input) -> Checked {
    validate::within("n", *n, 2..=100)?;
    validate::length("results", results, 1..=4_500)?;
    validate::each_within("results", results.iter().flatten(), 1..=*n)?;
    let complaint = text!("cycle", "makes a boxer stronger than himself");
    validate::that("results", !has_cycle(*n, results), &complaint)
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
