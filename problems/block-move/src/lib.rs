//! The quickest way across a board for a robot that covers two cells.

mod inputs;
mod limits;
mod model;
pub mod naive;
mod picture;
mod pitfalls;
pub mod reference;
mod route;
mod traits;
mod why;

use harness::Checked;
use serde::{Deserialize, Serialize};

use crate::model::FLOOR;

const WALL: u8 = 1;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub board: Vec<Vec<u8>>,
}

pub type Answer = i32;

harness::kata!(
    BlockMove,
    validate,
    RANDOM = inputs::random,
    WHY = why::explain,
    PICTURE = picture::draw
);

fn validate(input: &Input) -> Checked {
    limits::check(&input.board)
}
