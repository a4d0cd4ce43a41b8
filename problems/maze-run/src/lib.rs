//! The shortest walk from one corner of a maze to the other.

mod flood;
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

use crate::model::{FLOOR, NO_WALK};

const WALL: u8 = 0;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub maps: Vec<Vec<u8>>,
}

pub type Answer = i32;

harness::kata!(
    MazeRun,
    validate,
    RANDOM = inputs::random,
    WHY = why::explain,
    PICTURE = picture::draw
);

fn validate(Input { maps }: &Input) -> Checked {
    validate::grid("maps", maps, 1..=100, 1..=100)?;
    validate::each_within("maps", maps.iter().flatten(), WALL..=FLOOR)?;
    let (rows, columns) = (maps.len(), maps[0].len());
    validate::that("maps", rows * columns > 1, &text!("one-cell", "has only one cell"))?;
    let ends = [maps[0][0], maps[rows - 1][columns - 1]];
    let complaint = text!("wall-on-an-end", "has a wall on the start or on the goal");
    validate::that("maps", ends == [FLOOR; 2], &complaint)
}
