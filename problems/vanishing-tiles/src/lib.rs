//! The length of a perfectly played game on tiles that vanish behind the players.

mod inputs;
mod model;
pub mod naive;
mod picture;
mod pitfalls;
pub mod reference;
mod traits;
mod why;

use harness::{Checked, text, validate};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub board: Vec<Vec<u8>>,
    pub aloc: Vec<usize>,
    pub bloc: Vec<usize>,
}

pub type Answer = usize;

harness::kata!(
    VanishingTiles,
    validate,
    RANDOM = inputs::random,
    WHY = why::explain,
    PICTURE = picture::draw,
    SIMPLER = inputs::simpler
);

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
