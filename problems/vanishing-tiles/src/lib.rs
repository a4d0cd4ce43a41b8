//! The length of a perfectly played game on tiles that vanish behind the players.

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
    pub board: Vec<Vec<u8>>,
    pub aloc: Vec<usize>,
    pub bloc: Vec<usize>,
}

pub type Answer = usize;

pub struct VanishingTiles;

pub static KATA: AnyKata = AnyKata::of::<VanishingTiles>();

impl Kata for VanishingTiles {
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

    fn validate(Input { board, aloc, bloc }: &Input) -> Checked {
        validate::grid("board", board, 1..=5, 1..=5)?;
        validate::each_within("board", board.iter().flatten(), 0..=1)?;
        for (field, place) in [("aloc", aloc), ("bloc", bloc)] {
            validate::length(field, place, 2..=2)?;
            let is_on_tile = board.get(place[0]).and_then(|row| row.get(place[1])) == Some(&1);
            validate::that(field, is_on_tile, &text!("off-the-tiles", "must be on a tile"))?;
        }
        Ok(())
    }
}
