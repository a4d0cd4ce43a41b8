//! Random trucks on short bridges, and the long lines that recipes name.

use std::ops::RangeInclusive;

use harness::{Rng, Shape};

use crate::{BridgeTrucks, Input};

pub const SHAPES: &[Shape<BridgeTrucks>] = &[
    // No two trucks fit together, so each takes 10,000 seconds.
    Shape::new("one-at-a-time", |rng, count| strongest(rng, 10_000, count, 5_001..=10_000)),
    Shape::new("short-bridge", |rng, count| strongest(rng, 3, count, 1..=5_000)),
    // Hundreds of trucks are on the bridge at once.
    Shape::new("light-trucks", |rng, count| strongest(rng, 10_000, count, 1..=30)),
];

/// Often light trucks, so that some are across before the bridge is ever full.
pub fn random(rng: &mut Rng, size: usize) -> Input {
    let weight = *rng.pick(&[2, 3, 5, 6, 10, 20, 100]);
    let heaviest = *rng.pick(&[weight, weight / 2]);
    Input {
        bridge_length: rng.between(1..=6),
        weight,
        truck_weights: rng.list(size, |rng| rng.between(1..=heaviest)),
    }
}

/// The same trucks fit together only if the limit falls with their weights.
pub fn simpler(input: &Input) -> Vec<Input> {
    let scaled = |weight: i32| {
        let scale = |truck: &i32| (truck * weight / input.weight).max(1);
        let truck_weights = input.truck_weights.iter().map(scale).collect();
        Input { bridge_length: input.bridge_length, weight, truck_weights }
    };
    (1..input.weight.min(11)).map(scaled).collect()
}

fn strongest(
    rng: &mut Rng,
    bridge_length: i32,
    count: usize,
    weights: RangeInclusive<i32>,
) -> Input {
    let truck_weights = rng.list(count, |rng| rng.between(weights.clone()));
    Input { bridge_length, weight: 10_000, truck_weights }
}
