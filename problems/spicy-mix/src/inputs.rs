//! Random dishes whose goal lies near a heat that comes up, and the long lists that recipes name.

use harness::{Rng, Shape};

use crate::{Input, SpicyMix, stages};

pub const SHAPES: &[Shape<SpicyMix>] = &[
    // Nearly every dish is mixed.
    Shape::new("many-mixes", |rng, count| Input {
        scoville: rng.list(count.max(2), |rng| rng.between(0..=1_000_000)),
        k: 100_000_000,
    }),
    // About a fifth of the dishes are too mild, so that a heap is quick even on the longest list.
    Shape::new("few-mixes", |rng, count| Input {
        scoville: rng.list(count.max(2), |rng| rng.between(0..=1_000_000)),
        k: 200_000,
    }),
    // Mixing never helps, so it goes on to the last dish.
    Shape::new("all-zero", |_, count| Input { scoville: vec![0; count.max(2)], k: 1 }),
];

/// Mostly aims `K` at the mildest dish after some number of mixes, or just beside it.
pub fn random(rng: &mut Rng, size: usize) -> Input {
    let hottest = *rng.pick(&[2, 5, 12, 50, 1_000_000]);
    let scoville = rng.list(size.max(2), |rng| rng.between(0..=hottest));
    let mut input = Input { scoville, k: 1_000_000_000 };
    if size <= 200 && rng.chance(0.95) {
        let mildest = rng.pick(&stages::of(&input))[0];
        input.k = (mildest + rng.between(-1..=1)).clamp(0, 1_000_000_000);
    }
    input
}
