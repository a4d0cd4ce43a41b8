//! Random crowds whose pairs are near the limit, and the large ones that recipes name.

use std::ops::RangeInclusive;

use harness::{Rng, Shape};

use crate::{Input, LifeBoats};

pub const SHAPES: &[Shape<LifeBoats>] = &[
    // A search for a partner never ends early.
    Shape::new("all-alone", |rng, count| crowd(rng, count, 121..=239)),
    Shape::new("all-paired", |rng, count| crowd(rng, count, 40..=120)),
    Shape::new("mixed", |rng, count| crowd(rng, count, 40..=239)),
];

/// Weights are often multiples of 10, so that pairs meet the limit exactly.
pub fn random(rng: &mut Rng, size: usize) -> Input {
    let unit = *rng.pick(&[1, 10, 10]);
    let limit: u32 = unit * rng.between(70 / unit..=240 / unit);
    let heaviest = *rng.pick(&[limit - 1, limit - 40, limit * 2 / 3]).max(&40);
    Input { people: rng.list(size, |rng| unit * rng.between(40 / unit..=heaviest / unit)), limit }
}

fn crowd(rng: &mut Rng, count: usize, weights: RangeInclusive<u32>) -> Input {
    Input { people: rng.list(count, |rng| rng.between(weights.clone())), limit: 240 }
}
