//! The shorter way between two points along the outline of overlapping rectangles.

mod inputs;
mod limits;
pub mod naive;
mod picture;
mod pitfalls;
pub mod reference;
mod traits;
mod why;

use serde::{Deserialize, Serialize};

/// The largest coordinate.
const EDGE: usize = 50;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Input {
    /// Left, bottom, right, top.
    pub rectangle: Vec<[usize; 4]>,
    pub character_x: usize,
    pub character_y: usize,
    pub item_x: usize,
    pub item_y: usize,
}

impl Input {
    fn start(&self) -> Point {
        (self.character_x, self.character_y)
    }

    fn item(&self) -> Point {
        (self.item_x, self.item_y)
    }
}

type Point = (usize, usize);

pub type Answer = usize;

harness::kata!(
    ItemPickup,
    limits::check,
    RANDOM = inputs::random,
    WHY = why::explain,
    PICTURE = picture::draw,
    SIMPLER = inputs::simpler
);
