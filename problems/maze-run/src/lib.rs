//! The shortest walk from one corner of a maze to the other.

mod flood;
mod inputs;
mod model;
pub mod naive;
mod picture;
mod pitfalls;
pub mod reference;
mod traits;

use harness::{
    AnyKata, Checked, Draw, Generator, Kata, Pitfall, Shape, Solve, Trait, text, validate,
};
use serde::{Deserialize, Serialize};

use crate::model::{FLOOR, NO_WALK};

const WALL: u8 = 0;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub maps: Vec<Vec<u8>>,
}

pub type Answer = i32;

pub struct MazeRun;

pub static KATA: AnyKata = AnyKata::of::<MazeRun>();

impl Kata for MazeRun {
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

    fn validate(Input { maps }: &Input) -> Checked {
        validate::grid("maps", maps, 1..=100, 1..=100)?;
        validate::each_within("maps", maps.iter().flatten(), WALL..=FLOOR)?;
        let (rows, columns) = (maps.len(), maps[0].len());
        validate::that("maps", rows * columns > 1, &text!("one-cell", "has only one cell"))?;
        let ends = [maps[0][0], maps[rows - 1][columns - 1]];
        let complaint = text!("wall-on-an-end", "has a wall on the start or on the goal");
        validate::that("maps", ends == [FLOOR; 2], &complaint)
    }
}
