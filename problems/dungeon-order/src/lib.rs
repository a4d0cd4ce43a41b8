//! The most dungeons that can be run on a fixed amount of stamina.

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
    pub k: i32,
    /// Each is a threshold and a cost.
    pub dungeons: Vec<[i32; 2]>,
}

pub type Answer = i32;

harness::kata!(
    DungeonOrder,
    validate,
    RANDOM = inputs::random,
    WHY = why::explain,
    PICTURE = picture::draw,
    SIMPLER = inputs::simpler
);

fn validate(Input { k, dungeons }: &Input) -> Checked {
    validate::within("k", *k, 1..=5_000)?;
    validate::length("dungeons", dungeons, 1..=8)?;
    validate::each_within("dungeons", dungeons.iter().flatten(), 1..=1_000)?;
    let complaint = text!("cost-above-threshold", "holds a cost above its threshold");
    validate::that(
        "dungeons",
        dungeons.iter().all(|[threshold, cost]| cost <= threshold),
        &complaint,
    )
}
