//! The cheapest track across a board, where corners cost extra.

mod inputs;
mod limits;
mod model;
pub mod naive;
mod picture;
mod pitfalls;
pub mod reference;
mod traits;
mod why;

use serde::{Deserialize, Serialize};

use crate::model::{CORNER_PRICE, FREE, STEP_PRICE};

const WALL: u8 = 1;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub board: Vec<Vec<u8>>,
}

pub type Answer = i32;

harness::kata!(
    RaceTrack,
    limits::check,
    RANDOM = inputs::random,
    WHY = why::explain,
    PICTURE = picture::draw
);
