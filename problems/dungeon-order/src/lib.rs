//! The most dungeons that can be run on a fixed amount of stamina.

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
    pub k: i32,
    /// Each is a threshold and a cost.
    pub dungeons: Vec<[i32; 2]>,
}

pub type Answer = i32;

pub struct DungeonOrder;

pub static KATA: AnyKata = AnyKata::of::<DungeonOrder>();

impl Kata for DungeonOrder {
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

    fn validate(Input { k, dungeons }: &Input) -> Checked {
        validate::within("k", *k, 1..=5_000)?;
        validate::length("dungeons", dungeons, 1..=8)?;
        validate::each_within("dungeons", dungeons.iter().flatten(), 1..=1_000)?;
        let complaint = text!("cost-above-threshold", "holds a cost above its threshold");
        validate::that(
            "dungeons",
            dungeons.iter().all(|[threshold, cost]| cost <= threshold),
            &complaint,
        )
    }
}
