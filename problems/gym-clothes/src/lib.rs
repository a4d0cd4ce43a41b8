//! The most students who can have a gym kit, when spare ones go to neighbours.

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
    pub n: usize,
    pub lost: Vec<usize>,
    pub reserve: Vec<usize>,
}

pub type Answer = usize;

pub struct GymClothes;

pub static KATA: AnyKata = AnyKata::of::<GymClothes>();

impl Kata for GymClothes {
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

    fn validate(Input { n, lost, reserve }: &Input) -> Checked {
        validate::within("n", *n, 2..=30)?;
        for (field, students) in [("lost", lost), ("reserve", reserve)] {
            validate::length(field, students, 1..=*n)?;
            validate::each_within(field, students, 1..=*n)?;
            validate::distinct(field, students)?;
        }
        Ok(())
    }
}
