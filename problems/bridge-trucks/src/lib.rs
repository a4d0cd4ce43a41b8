//! How long a line of trucks needs to cross a bridge with a weight limit.

mod inputs;
pub mod naive;
mod picture;
mod pitfalls;
pub mod reference;
mod traits;

use harness::{
    AnyKata, Checked, Draw, Generator, Kata, Pitfall, Shape, Simpler, Solve, Trait, validate,
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub bridge_length: i32,
    pub weight: i32,
    pub truck_weights: Vec<i32>,
}

pub type Answer = i32;

pub struct BridgeTrucks;

pub static KATA: AnyKata = AnyKata::of::<BridgeTrucks>();

impl Kata for BridgeTrucks {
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

    fn validate(Input { bridge_length, weight, truck_weights }: &Input) -> Checked {
        validate::within("bridge_length", *bridge_length, 1..=10_000)?;
        validate::within("weight", *weight, 1..=10_000)?;
        validate::length("truck_weights", truck_weights, 1..=10_000)?;
        validate::each_within("truck_weights", truck_weights, 1..=*weight)
    }
}
