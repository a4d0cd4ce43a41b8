//! The number of groups of linked computers.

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
    pub n: usize,
    pub computers: Vec<Vec<u8>>,
}

pub type Answer = i32;

pub struct CountNetworks;

pub static KATA: AnyKata = AnyKata::of::<CountNetworks>();

impl Kata for CountNetworks {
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

    fn validate(&Input { n, ref computers }: &Input) -> Checked {
        validate::within("n", n, 1..=200)?;
        validate::grid("computers", computers, n..=n, n..=n)?;
        validate::each_within("computers", computers.iter().flatten(), 0..=1)?;
        let complaint = text!("zero-on-diagonal", "has a 0 on its diagonal");
        validate::that("computers", (0..n).all(|a| computers[a][a] == 1), &complaint)?;
        let is_symmetric = (0..n).all(|a| (0..a).all(|b| computers[a][b] == computers[b][a]));
        validate::that("computers", is_symmetric, &text!("one-way-link", "is not symmetric"))
    }
}
