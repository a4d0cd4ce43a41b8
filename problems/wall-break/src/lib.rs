//! The shortest walk across a maze for someone who may break one wall.

mod inputs;
mod model;
pub mod naive;
mod picture;
mod pitfalls;
pub mod reference;
mod stdio;
mod traits;
mod walks;
mod why;

use harness::{Checked, text, validate};
use serde::{Deserialize, Serialize};

use crate::model::{FLOOR, NO_WALK};

const WALL: u8 = b'1';

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub grid: Vec<String>,
}

pub type Answer = i32;

harness::kata!(
    WallBreak,
    validate,
    RANDOM = inputs::random,
    WHY = why::explain,
    PICTURE = picture::draw,
    STDIO = stdio::FORMAT
);

fn validate(Input { grid }: &Input) -> Checked {
    validate::within("N", grid.len(), 1..=1000)?;
    grid.iter().try_for_each(|row| validate::word("grid", row, 1..=1000, "01"))?;
    validate::grid("grid", grid, 1..=1000, 1..=1000)?;
    let ends_are_floor = grid[0].starts_with('0') && grid[grid.len() - 1].ends_with('0');
    validate::that(
        "grid",
        ends_are_floor,
        &text!("wall-on-end", "has a wall on the start or on the goal"),
    )
}
