//! How many different segments a walk covers inside a square.

mod inputs;
mod model;
pub mod naive;
mod picture;
mod pitfalls;
pub mod reference;
mod traits;

use harness::{AnyKata, Checked, Draw, Generator, Kata, Pitfall, Shape, Solve, Trait, validate};
use serde::{Deserialize, Serialize};

use crate::model::{Point, REACH};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub dirs: String,
}

pub type Answer = usize;

pub struct VisitedPaths;

pub static KATA: AnyKata = AnyKata::of::<VisitedPaths>();

impl Kata for VisitedPaths {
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

    fn validate(Input { dirs }: &Input) -> Checked {
        validate::word("dirs", dirs, 1..=500, "UDRL")
    }
}
