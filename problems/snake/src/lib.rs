//! The second in which a growing snake hits a wall or itself.

mod game;
mod inputs;
mod model;
pub mod naive;
mod picture;
mod pitfalls;
pub mod reference;
mod stdio;
mod traits;
mod why;

use harness::{Checked, text, validate};
use serde::{Deserialize, Serialize};

use crate::model::LEFT;

const RIGHT: char = 'D';

const MOST_APPLES: usize = 100;
const MOST_TURNS: usize = 100;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub side: usize,
    /// Rows and columns, counted from 1.
    pub apples: Vec<[usize; 2]>,
    pub turns: Vec<Turn>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Turn {
    pub second: usize,
    pub letter: char,
}

pub type Answer = usize;

harness::kata!(
    Snake,
    validate,
    RANDOM = inputs::random,
    WHY = why::explain,
    PICTURE = picture::draw,
    STDIO = stdio::FORMAT,
    SIMPLER = inputs::simpler
);

fn validate(Input { side, apples, turns }: &Input) -> Checked {
    validate::within("N", *side, 2..=100)?;
    validate::within("K", apples.len(), 0..=MOST_APPLES)?;
    validate::each_within("apples", apples.iter().flatten(), 1..=*side)?;
    validate::distinct("apples", apples)?;
    validate::that(
        "apples",
        !apples.contains(&[1, 1]),
        &text!("apple-on-start", "holds 1 1, where the snake starts"),
    )?;

    validate::within("L", turns.len(), 1..=MOST_TURNS)?;
    validate::each_within("X", turns.iter().map(|turn| &turn.second), 1..=10_000)?;
    let increases = turns.is_sorted_by(|earlier, later| earlier.second < later.second);
    validate::that(
        "X",
        increases,
        &text!("seconds-not-increasing", "must be greater on each line than on the line before"),
    )?;
    let are_known = turns.iter().all(|turn| [LEFT, RIGHT].contains(&turn.letter));
    validate::that("C", are_known, &text!("unknown-turn", "must be L or D"))
}
