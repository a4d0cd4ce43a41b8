//! What is left of a frame when every command that would break it is ignored.

mod inputs;
mod limits;
mod model;
pub mod naive;
mod picture;
mod pitfalls;
pub mod reference;
mod traits;

use harness::{AnyKata, Checked, Draw, Generator, Kata, Pitfall, Shape, Simpler, Solve, Trait};
use serde::{Deserialize, Serialize};

use crate::model::{ADD, BEAM, PILLAR};

const REMOVE: i32 = 0;

/// x, y, and `PILLAR` or `BEAM`.
pub type Piece = [i32; 3];
/// A piece, and `REMOVE` or `ADD`.
pub type Command = [i32; 4];

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub n: i32,
    pub build_frame: Vec<Command>,
}

pub type Answer = Vec<Piece>;

pub struct PillarsAndBeams;

pub static KATA: AnyKata = AnyKata::of::<PillarsAndBeams>();

impl Kata for PillarsAndBeams {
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
    const SIMPLER: Option<Simpler<Self>> = Some(inputs::simpler);

    fn validate(input: &Input) -> Checked {
        limits::check(input)
    }
}
