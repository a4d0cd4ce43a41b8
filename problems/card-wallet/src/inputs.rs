//! Random cards, and the large piles that recipes name.

use harness::{Rng, Shape};

use crate::{CardWallet, Input};

pub const SHAPES: &[Shape<CardWallet>] = &[
    Shape::new("mixed", |rng, count| pile(rng, count, 1_000, 1_000)),
    // Long and thin, so that one card left unturned spoils the answer.
    Shape::new("strips", |rng, count| pile(rng, count, 1_000, 30)),
    // The very last card alone decides the answer.
    Shape::new("largest-last", |rng, count| {
        let mut input = pile(rng, count - 1, 900, 500);
        input.sizes.push([999, 1_000]);
        input
    }),
];

/// Often short sides, so that they tie, or sides with unequal numbers of digits.
pub fn random(rng: &mut Rng, size: usize) -> Input {
    let [long, short] = *rng.pick(&[[3, 3], [9, 9], [9, 4], [20, 20], [150, 30], [1_000, 1_000]]);
    let count = rng.between(1..=size);
    pile(rng, count, long, short)
}

/// Cards of at most `long` by `short`, lying either way.
fn pile(rng: &mut Rng, count: usize, long: i32, short: i32) -> Input {
    let sizes = rng.list(count, |rng| {
        let mut card = [rng.between(1..=long), rng.between(1..=short)];
        rng.shuffle(&mut card);
        card
    });
    Input { sizes }
}
