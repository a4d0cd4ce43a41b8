//! The quickest way across a board for a robot that covers two cells.

mod inputs;
mod limits;
mod model;
pub mod naive;
mod picture;
mod pitfalls;
pub mod reference;
mod traits;

use harness::{AnyKata, Checked, Draw, Generator, Kata, Pitfall, Shape, Solve, Trait};
use serde::{Deserialize, Serialize};

use crate::model::FLOOR;

const WALL: u8 = 1;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub board: Vec<Vec<u8>>,
}

pub type Answer = i32;

pub struct BlockMove;

pub static KATA: AnyKata = AnyKata::of::<BlockMove>();

impl Kata for BlockMove {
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

    fn validate(input: &Input) -> Checked {
        limits::check(&input.board)
    }
}
