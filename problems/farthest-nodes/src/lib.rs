//! How many nodes of a graph are farthest from node 1.

mod graph;
mod inputs;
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
    pub edge: Vec<[usize; 2]>,
}

pub type Answer = usize;

pub struct FarthestNodes;

pub static KATA: AnyKata = AnyKata::of::<FarthestNodes>();

impl Kata for FarthestNodes {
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

    fn validate(input: &Input) -> Checked {
        let Input { n, edge } = input;
        validate::within("n", *n, 2..=20_000)?;
        validate::length("edge", edge, 1..=50_000)?;
        validate::each_within("edge", edge.iter().flatten(), 1..=*n)?;
        validate::that(
            "edge",
            edge.iter().all(|[a, b]| a != b),
            &text!("self-loop", "joins a node to itself"),
        )?;
        validate::distinct("edge", edge.iter().map(|&[a, b]| [a.min(b), a.max(b)]))?;
        let reached: usize = graph::layers(&graph::neighbours(input)).iter().map(Vec::len).sum();
        validate::that(
            "edge",
            reached == *n,
            &text!("cut-off", "leaves a node out of reach of node 1"),
        )
    }
}
