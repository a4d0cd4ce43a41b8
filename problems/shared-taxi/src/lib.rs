//! The lowest fare for two riders who may share the first part of their way.

mod inputs;
mod limits;
pub mod naive;
mod pitfalls;
pub mod reference;
mod traits;
mod why;

use serde::{Deserialize, Serialize};

const HIGHEST_FARE: usize = 100_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub n: usize,
    pub s: usize,
    pub a: usize,
    pub b: usize,
    /// The two ends of each road, then its fare.
    pub fares: Vec<[usize; 3]>,
}

pub type Answer = usize;

harness::kata!(
    SharedTaxi,
    limits::check,
    RANDOM = inputs::random,
    WHY = why::explain,
    SIMPLER = inputs::simpler
);
