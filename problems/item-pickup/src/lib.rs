//! The shorter way between two points along the outline of overlapping rectangles.

mod inputs;
mod limits;
pub mod naive;
mod picture;
mod pitfalls;
pub mod reference;
mod traits;

use harness::{AnyKata, Checked, Draw, Generator, Kata, Pitfall, Shape, Simpler, Solve, Trait};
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

pub struct ItemPickup;

pub static KATA: AnyKata = AnyKata::of::<ItemPickup>();

impl Kata for ItemPickup {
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
