//! When a process runs, in a queue that sends the less urgent ones to the back.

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
    pub priorities: Vec<i32>,
    pub location: usize,
}

pub type Answer = usize;

pub struct ProcessQueue;

pub static KATA: AnyKata = AnyKata::of::<ProcessQueue>();

impl Kata for ProcessQueue {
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

    fn validate(Input { priorities, location }: &Input) -> Checked {
        validate::length("priorities", priorities, 1..=100)?;
        validate::each_within("priorities", priorities, 1..=9)?;
        validate::within("location", *location, 0..=priorities.len() - 1)
    }
}
