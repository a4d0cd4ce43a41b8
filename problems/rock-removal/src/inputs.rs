//! Random rocks with many equal gaps, and the long lines that recipes name.

use harness::{Rng, Shape};

use crate::{Input, RockRemoval};

const LONGEST: i32 = 1_000_000_000;

pub const SHAPES: &[Shape<RockRemoval>] = &[
    // The most ways to choose.
    Shape::new("half-removed", |rng, count| scattered(rng, count, LONGEST, count.div_ceil(2))),
    Shape::new("few-removed", |rng, count| scattered(rng, count, LONGEST, count.min(10))),
    // The largest answer, for a search that counts up to it.
    Shape::new("all-removed", |rng, count| Input {
        distance: LONGEST,
        ..scattered(rng, count, LONGEST, count)
    }),
];

/// Mostly short gaps, so that several are equal and a removal is often left over.
pub fn random(rng: &mut Rng, size: usize) -> Input {
    let widest = *rng.pick(&[2, 4, 6, 10, 40, LONGEST]);
    let most_removed = *rng.pick(&[size, size.div_ceil(2)]);
    let n = rng.between(1..=most_removed);
    let mut input = scattered(rng, size, widest, n);
    if rng.chance(0.3) {
        input.rocks.sort_unstable();
    }
    input
}

/// A rock goes together with its removal, and a gap narrows only if all beyond it moves too.
pub fn simpler(input: &Input) -> Vec<Input> {
    let Input { distance, rocks, n } = input;
    let moved = |to: &dyn Fn(i32) -> i32| Input {
        distance: to(*distance),
        rocks: rocks.iter().copied().map(to).collect(),
        n: *n,
    };
    let scaled = [1_000, 10, 2].map(|divisor| moved(&|place| place / divisor));
    let without = (0..rocks.len()).map(|rock| Input {
        distance: *distance,
        rocks: [&rocks[..rock], &rocks[rock + 1..]].concat(),
        n: n - 1,
    });
    let narrowed = rocks.iter().map(|&rock| moved(&|place| place - i32::from(place >= rock)));
    scaled.into_iter().chain(without).chain(narrowed).collect()
}

/// Shuffled rocks whose gaps are at most `widest`, or as wide as the longest line allows.
fn scattered(rng: &mut Rng, count: usize, widest: i32, n: usize) -> Input {
    let widest = widest.min(LONGEST / (count as i32 + 1));
    let mut place = 0;
    let mut rocks = rng.list(count, |rng| {
        place += rng.between(1..=widest);
        place
    });
    rng.shuffle(&mut rocks);
    Input { distance: place + rng.between(1..=widest), rocks, n }
}
