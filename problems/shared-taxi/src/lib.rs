//! The lowest fare for two riders who may share the first part of their way.

mod inputs;
mod limits;
pub mod naive;
mod pitfalls;
pub mod reference;
mod traits;

use harness::{AnyKata, Checked, Generator, Kata, Pitfall, Shape, Simpler, Solve, Trait};
use serde::{Deserialize, Serialize};

const HIGHEST_FARE: usize = 100_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub n: usize,
    pub s: usize,
    pub a: usize,
    pub b: usize,
    /// The two ends of each road, then its fare.
    pub fares: Vec<[usize; 3]>,
}

pub type Answer = usize;

pub struct SharedTaxi;

pub static KATA: AnyKata = AnyKata::of::<SharedTaxi>();

impl Kata for SharedTaxi {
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

    fn validate(input: &Input) -> Checked {
        limits::check(input)
    }
}
