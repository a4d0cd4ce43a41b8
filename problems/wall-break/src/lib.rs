//! The shortest walk across a maze for someone who may break one wall.

mod inputs;
mod model;
pub mod naive;
mod picture;
mod pitfalls;
pub mod reference;
mod stdio;
mod traits;

use harness::{
    AnyKata, Checked, Draw, Generator, Kata, Pitfall, Shape, Solve, Stdio, Trait, text, validate,
};
use serde::{Deserialize, Serialize};

use crate::model::{FLOOR, NO_WALK};

const WALL: u8 = b'1';

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub grid: Vec<String>,
}

pub type Answer = i32;

pub struct WallBreak;

pub static KATA: AnyKata = AnyKata::of::<WallBreak>();

impl Kata for WallBreak {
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
    const STDIO: Option<Stdio<Self>> = Some(stdio::FORMAT);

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
}
