//! How many cells of a board can be filled with pieces that may be turned.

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

use crate::model::{HOLE, PIECE, groups};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub game_board: Vec<Vec<u8>>,
    pub table: Vec<Vec<u8>>,
}

pub type Answer = usize;

harness::kata!(
    PuzzlePieces,
    validate,
    RANDOM = inputs::random,
    WHY = why::explain,
    PICTURE = picture::draw,
    SIMPLER = inputs::simpler
);

fn validate(Input { game_board, table }: &Input) -> Checked {
    validate::length("game_board", game_board, 3..=50)?;
    let side = game_board.len();
    for (field, grid, value) in [("game_board", game_board, HOLE), ("table", table, PIECE)] {
        validate::grid(field, grid, side..=side, side..=side)?;
        validate::each_within(field, grid.iter().flatten(), 0..=1)?;
        let largest = groups(grid, value).iter().map(Vec::len).max();
        validate::that(field, largest.is_some(), &text!("no-group", "has no hole or piece"))?;
        let complaint = text!("large-group", "has a hole or piece of more than 6 cells");
        validate::that(field, largest <= Some(6), &complaint)?;
    }
    Ok(())
}
