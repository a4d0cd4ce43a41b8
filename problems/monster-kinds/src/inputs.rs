//! Random monsters with about as many kinds as places, and the large groups that recipes name.

use harness::{Rng, Shape};

use crate::{Input, MonsterKinds};

pub const SHAPES: &[Shape<MonsterKinds>] = &[
    // The places run out first.
    Shape::new("many-kinds", |rng, places| Input {
        nums: rng.list(2 * places, |rng| rng.between(1..=200_000)),
    }),
    // The kinds run out first, so a search for a half without repeats never ends early.
    Shape::new("too-few-kinds", |rng, places| group(rng, places, (places - 1).max(1), 200_000)),
];

/// Kinds on both sides of 127, where Java stops sharing its boxed integers.
pub fn random(rng: &mut Rng, size: usize) -> Input {
    let kinds = rng.between(1..=2 * size);
    let highest = *rng.pick(&[5, 20, 250, 200_000]);
    group(rng, size, kinds, highest)
}

/// The length has to stay even, so monsters leave in pairs. A kind changes for all its monsters.
pub fn simpler(Input { nums }: &Input) -> Vec<Input> {
    let count = nums.len().min(12);
    let pairs = (0..count).flat_map(|second| (0..second).map(move |first| (first, second)));
    let drops = pairs.map(|(first, second)| {
        let mut nums = nums.clone();
        nums.remove(second);
        nums.remove(first);
        Input { nums }
    });
    let changed = |old: i32, new: i32| Input {
        nums: nums.iter().map(|&kind| if kind == old { new } else { kind }).collect(),
    };
    let changes = nums[..count].iter().flat_map(|&old| [1, 2, 128].map(|new| changed(old, new)));
    drops.chain(changes).collect()
}

/// Monsters of at most this many kinds.
fn group(rng: &mut Rng, places: usize, kinds: usize, highest: i32) -> Input {
    let kinds = rng.list(kinds, |rng| rng.between(1..=highest));
    Input { nums: rng.list(2 * places, |rng| *rng.pick(&kinds)) }
}
