//! How many nodes of a graph are farthest from node 1.

mod graph;
mod inputs;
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
    pub edge: Vec<[usize; 2]>,
}

pub type Answer = usize;

harness::kata!(
    FarthestNodes,
    validate,
    RANDOM = inputs::random,
    WHY = why::explain,
    PICTURE = picture::draw,
    SIMPLER = inputs::simpler
);

fn validate(input: &Input) -> Checked {
    let Input { n, edge } = input;
    validate::within("n", *n, 2..=20_000)?;
    validate::length("edge", edge, 1..=50_000)?;
    validate::each_within("edge", edge.iter().flatten(), 1..=*n)?;
    let reached: usize = graph::layers(&graph::neighbours(input)).iter().map(Vec::len).sum();
    validate::that("edge", reached == *n, &text!("cut-off", "leaves a node out of reach of node 1"))
}
