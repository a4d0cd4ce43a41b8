//! Two maps whose rows are integers, laid over each other.

mod inputs;
pub mod naive;
mod pitfalls;
pub mod reference;
mod traits;

use harness::{AnyKata, Checked, Generator, Kata, Pitfall, Shape, Simpler, Solve, Trait, validate};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub n: usize,
    pub arr1: Vec<i32>,
    pub arr2: Vec<i32>,
}

pub type Answer = Vec<String>;

pub struct SecretMap;

pub static KATA: AnyKata = AnyKata::of::<SecretMap>();

impl Kata for SecretMap {
    type Input = Input;
    type Answer = Answer;

    const SLUG: &str = env!("CARGO_PKG_NAME");
    const NAIVE: Solve<Self> = naive::solve;
    const REFERENCE: Solve<Self> = reference::solve;
    const RANDOM: Option<Generator<Self>> = Some(inputs::random);
    const SHAPES: &[Shape<Self>] = inputs::SHAPES;
    const PITFALLS: &[Pitfall<Self>] = pitfalls::ALL;
    const TRAITS: &[Trait<Input, Answer>] = traits::ALL;
    const SIMPLER: Option<Simpler<Self>> = Some(inputs::simpler);

    fn validate(Input { n, arr1, arr2 }: &Input) -> Checked {
        validate::within("n", *n, 1..=16)?;
        validate::length("arr1", arr1, *n..=*n)?;
        validate::length("arr2", arr2, *n..=*n)?;
        validate::each_within("arr1", arr1, 0..=(1 << n) - 1)?;
        validate::each_within("arr2", arr2, 0..=(1 << n) - 1)
    }
}
