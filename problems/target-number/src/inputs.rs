//! Random lists whose target can usually be hit, and the long ones that recipes name.

use harness::{Rng, Shape};

use crate::{Input, TargetNumber};

pub const SHAPES: &[Shape<TargetNumber>] = &[
    // The most ways, so the most to keep for a solution that lists them.
    Shape::new("all-ones", |_, length| Input {
        numbers: vec![1; length.max(2)],
        target: if length % 2 == 0 { 2 } else { 1 },
    }),
    // The largest sum, with exactly one way to reach it.
    Shape::new("all-fifties", |_, length| {
        let numbers = vec![50; length.max(2)];
        Input { target: numbers.iter().sum(), numbers }
    }),
    Shape::new("mixed", |rng, length| reachable(rng, length, 50)),
    // Odd target, even numbers: a search never meets the target, though it is always near.
    Shape::new("wrong-parity", |rng, length| Input {
        numbers: rng.list(length.max(2), |rng| 2 * rng.between(1..=25)),
        target: 1,
    }),
];

/// Mostly small numbers, so that many choices of signs share a total.
pub fn random(rng: &mut Rng, size: usize) -> Input {
    let most = *rng.pick(&[2, 4, 9, 50]);
    let mut input = reachable(rng, size, most);
    if rng.chance(0.2) {
        input.target = rng.between(1..=2 * most);
    }
    input
}

/// Aims at the total of some random signs, unless that is 0, which is no valid target.
fn reachable(rng: &mut Rng, length: usize, most: i32) -> Input {
    let numbers = rng.list(length.max(2), |rng| rng.between(1..=most));
    let total: i32 = numbers.iter().map(|number| number * rng.pick(&[1, -1])).sum();
    Input { numbers, target: total.abs().max(1) }
}
