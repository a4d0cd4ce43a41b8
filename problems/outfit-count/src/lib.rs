//! The number of outfits with at most one item of each category.

mod inputs;
pub mod naive;
mod pitfalls;
pub mod reference;
mod traits;

use harness::{AnyKata, Checked, Generator, Kata, Pitfall, Shape, Simpler, Solve, Trait, validate};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub clothes: Vec<Vec<String>>,
}

pub type Answer = i32;

pub struct OutfitCount;

pub static KATA: AnyKata = AnyKata::of::<OutfitCount>();

impl Kata for OutfitCount {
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

    fn validate(Input { clothes }: &Input) -> Checked {
        validate::grid("clothes", clothes, 1..=30, 2..=2)?;
        for word in clothes.iter().flatten() {
            validate::word("clothes", word, 1..=20, LETTERS)?;
        }
        validate::distinct("clothes", clothes.iter().map(|item| &item[0]))
    }
}

const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz_";
