//! The fewest cameras that see every car on a road.

mod inputs;
pub mod naive;
mod picture;
mod pitfalls;
pub mod reference;
mod traits;
mod why;

use harness::{Checked, text, validate};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    /// Where each car enters the road, and where it leaves.
    pub routes: Vec<[i32; 2]>,
}

pub type Answer = usize;

harness::kata!(
    SpeedCameras,
    validate,
    RANDOM = inputs::random,
    WHY = why::explain,
    PICTURE = picture::draw
);

fn validate(Input { routes }: &Input) -> Checked {
    validate::length("routes", routes, 1..=10_000)?;
    validate::each_within("routes", routes.iter().flatten(), -ROAD_END..=ROAD_END)?;
    let is_forwards = routes.iter().all(|[entry, exit]| entry <= exit);
    validate::that("routes", is_forwards, &text!("backwards", "has an exit before its entry"))
}

/// The road runs from minus this point to this point.
const ROAD_END: i32 = 30_000;
