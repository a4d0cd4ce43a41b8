//! How wide the shortest gap between stepping stones can be made by removing some.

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
    pub distance: i32,
    pub rocks: Vec<i32>,
    pub n: usize,
}

pub type Answer = i32;

pub struct RockRemoval;

pub static KATA: AnyKata = AnyKata::of::<RockRemoval>();

impl Kata for RockRemoval {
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

    fn validate(Input { distance, rocks, n }: &Input) -> Checked {
        validate::within("distance", *distance, 2..=1_000_000_000)?;
        validate::length("rocks", rocks, 1..=50_000)?;
        validate::each_within("rocks", rocks, 1..=distance - 1)?;
        validate::distinct("rocks", rocks)?;
        validate::within("n", *n, 1..=rocks.len())
    }
}
