//! The lengths of the loops that light follows on a wrapping grid of turns.

mod inputs;
mod model;
pub mod naive;
mod picture;
mod pitfalls;
pub mod reference;
mod traits;

use harness::{AnyKata, Checked, Draw, Generator, Kata, Pitfall, Shape, Solve, Trait, validate};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub grid: Vec<String>,
}

pub type Answer = Vec<usize>;

pub struct LightCycle;

pub static KATA: AnyKata = AnyKata::of::<LightCycle>();

impl Kata for LightCycle {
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

    fn validate(Input { grid }: &Input) -> Checked {
        grid.iter().try_for_each(|row| validate::word("grid", row, 1..=500, "SLR"))?;
        validate::grid("grid", grid, 1..=500, 1..=500)
    }
}
