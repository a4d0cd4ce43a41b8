//! The fewest cameras that see every car on a road.

mod inputs;
pub mod naive;
mod picture;
mod pitfalls;
pub mod reference;
mod traits;

use harness::{
    AnyKata, Checked, Draw, Generator, Kata, Pitfall, Shape, Solve, Trait, text, validate,
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    /// Where each car enters the road, and where it leaves.
    pub routes: Vec<[i32; 2]>,
}

pub type Answer = usize;

pub struct SpeedCameras;

pub static KATA: AnyKata = AnyKata::of::<SpeedCameras>();

impl Kata for SpeedCameras {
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

    fn validate(Input { routes }: &Input) -> Checked {
        validate::length("routes", routes, 1..=10_000)?;
        validate::each_within("routes", routes.iter().flatten(), -ROAD_END..=ROAD_END)?;
        let is_forwards = routes.iter().all(|[entry, exit]| entry <= exit);
        validate::that("routes", is_forwards, &text!("backwards", "has an exit before its entry"))
    }
}

/// The road runs from minus this point to this point.
const ROAD_END: i32 = 30_000;
