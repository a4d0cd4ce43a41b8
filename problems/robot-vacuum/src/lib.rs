//! How much of a room a left-turning robot cleans before it backs into a wall.

mod inputs;
mod model;
mod moves;
pub mod naive;
mod picture;
mod pitfalls;
pub mod reference;
mod stdio;
mod traits;
mod why;

use harness::{Cell, Checked, text, validate};
use serde::{Deserialize, Serialize};

use crate::model::WALL;

const FLOOR: u8 = 0;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub start: Cell,
    /// The quarter turns clockwise from north, which is its place in `Heading::ALL`.
    pub heading: usize,
    pub room: Vec<Vec<u8>>,
}

pub type Answer = usize;

harness::kata!(
    RobotVacuum,
    validate,
    RANDOM = inputs::random,
    WHY = why::explain,
    PICTURE = picture::draw,
    STDIO = stdio::FORMAT,
    SIMPLER = inputs::simpler
);

fn validate(Input { start, heading, room }: &Input) -> Checked {
    validate::grid("room", room, 3..=50, 3..=50)?;
    validate::each_within("room", room.iter().flatten(), FLOOR..=WALL)?;
    let (bottom, right) = (room.len() - 1, room[0].len() - 1);
    let sides = room.iter().flat_map(|row| [&row[0], &row[right]]);
    let is_closed = sides.chain(&room[0]).chain(&room[bottom]).all(|&cell| cell == WALL);
    validate::that(
        "room",
        is_closed,
        &text!("open-edge", "has floor on its outer edge, which must be all wall"),
    )?;

    validate::within("r", start.row, 1..=bottom - 1)?;
    validate::within("c", start.column, 1..=right - 1)?;
    validate::within("d", *heading, 0..=3)?;
    let is_on_floor = room[start.row][start.column] == FLOOR;
    validate::that(
        "r",
        is_on_floor,
        &text!("starts-in-wall", "and `c` name a wall, but the robot must start on floor"),
    )
}
