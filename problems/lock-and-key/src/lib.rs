//! Whether a key can be turned and slid so that it fills exactly the holes of a lock.

mod fit;
mod inputs;
mod model;
pub mod naive;
mod picture;
mod pitfalls;
pub mod reference;
mod traits;
mod why;

use harness::{Checked, text, validate};
use serde::{Deserialize, Serialize};

use crate::model::{BUMP, HOLE};

type Grid = Vec<Vec<u8>>;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub key: Grid,
    pub lock: Grid,
}

pub type Answer = bool;

harness::kata!(
    LockAndKey,
    validate,
    RANDOM = inputs::random,
    WHY = why::explain,
    PICTURE = picture::draw
);

fn validate(Input { key, lock }: &Input) -> Checked {
    validate::grid("lock", lock, 3..=20, lock.len()..=lock.len())?;
    validate::grid("key", key, 3..=lock.len(), key.len()..=key.len())?;
    validate::each_within("lock", lock.iter().flatten(), HOLE..=BUMP)?;
    validate::each_within("key", key.iter().flatten(), HOLE..=BUMP)?;
    let complaint = text!("no-hole", "must have a hole in a corner if the lock has no hole");
    validate::that("key", is_settled(key, lock), &complaint)
}

/// A lock without holes opens. But a key with a bump in every corner would have to stay off it
/// altogether, and solutions that the site accepts disagree on whether it may.
fn is_settled(key: &Grid, lock: &Grid) -> bool {
    let ends = [0, key.len() - 1];
    lock.concat().contains(&HOLE)
        || ends.iter().any(|&row| ends.iter().any(|&column| key[row][column] == HOLE))
}
