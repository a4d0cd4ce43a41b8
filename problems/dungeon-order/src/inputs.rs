//! Random dungeons among which a choice has to be made, and the full lists that recipes name.

use harness::{Rng, Shape};

use crate::{DungeonOrder, Input};

pub const SHAPES: &[Shape<DungeonOrder>] = &[
    // Every order can be run to its end, so a search can cut nothing short.
    Shape::new("all-open", |rng, count| Input {
        k: 5_000,
        dungeons: rng.list(count, |rng| [rng.between(500..=1_000), rng.between(1..=500)]),
    }),
    // Every order fails only at its last dungeon, so a search cannot stop at a full run either.
    Shape::new("one-too-many", |rng, count| Input {
        k: 100 * count as i32 - 1,
        dungeons: rng.list(count, |rng| [rng.between(100..=110); 2]),
    }),
];

/// Thresholds are on the scale of the stamina, so that the order matters.
pub fn random(rng: &mut Rng, size: usize) -> Input {
    let most = *rng.pick(&[6, 12, 30, 1_000]);
    let dearest = most / rng.between(1..=3);
    let mut dungeons = rng.list(size.min(8), |rng| {
        let cost = rng.between(1..=dearest);
        [rng.between(cost..=most), cost]
    });
    if rng.chance(0.2) {
        dungeons[0] = *rng.pick(&dungeons);
        rng.shuffle(&mut dungeons);
    }
    Input { k: rng.between(most / 2..=most + most / 2), dungeons }
}

/// The stamina and the thresholds have to fall together: scale them all, or run one dungeon.
pub fn simpler(Input { k, dungeons }: &Input) -> Vec<Input> {
    let scaled = [100, 10, 3, 2].map(|by| Input {
        k: (k + by - 1) / by,
        dungeons: dungeons.iter().map(|pair| pair.map(|value| (value + by - 1) / by)).collect(),
    });
    let after_one = (0..dungeons.len()).map(|index| {
        let mut dungeons = dungeons.clone();
        let [_, cost] = dungeons.remove(index);
        Input { k: k - cost, dungeons }
    });
    scaled.into_iter().chain(after_one).filter(|input| input.k < *k).collect()
}
