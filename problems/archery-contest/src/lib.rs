//! Where to shoot in order to beat an opponent by the most points.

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
    pub n: i32,
    pub info: Vec<i32>,
}

pub type Answer = Vec<i32>;

pub struct ArcheryContest;

pub static KATA: AnyKata = AnyKata::of::<ArcheryContest>();

impl Kata for ArcheryContest {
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

    fn validate(Input { n, info }: &Input) -> Checked {
        validate::within("n", *n, 1..=10)?;
        validate::length("info", info, 11..=11)?;
        validate::each_within("info", info, 0..=*n)?;
        let complaint = text!("wrong-total", "must add up to `n`");
        validate::that("info", info.iter().sum::<i32>() == *n, &complaint)
    }
}
