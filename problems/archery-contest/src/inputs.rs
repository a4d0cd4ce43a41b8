//! Opponents of every skill, and those that recipes name.

use harness::{Rng, Shape};

use crate::{ArcheryContest, Input};

pub const SHAPES: &[Shape<ArcheryContest>] = &[
    Shape::new("scattered", |rng, arrows| opponent(rng.list(arrows, |rng| rng.between(0..=10)))),
    // Every placement wins, so a solution that keeps the winners keeps them all.
    Shape::new("all-in-the-zero-ring", |_, arrows| opponent(vec![10; arrows])),
];

/// A good opponent makes for close contests, and a bad one leaves you arrows to spare.
pub fn random(rng: &mut Rng, size: usize) -> Input {
    if rng.chance(0.12) {
        // One arrow in each of the top rings is what it takes to beat you, or to draw.
        return opponent((0..rng.between(1..=size.min(3))).collect());
    }
    if size >= 9 && rng.chance(0.4) {
        return opponent(rng.list(size, |rng| rng.between(7..=10)));
    }
    let lowest = *rng.pick(&[2, 4, 6, 10]);
    opponent(rng.list(size, |rng| rng.between(0..=lowest)))
}

/// Takes one arrow away, from both archers.
pub fn simpler(input: &Input) -> Vec<Input> {
    let without = |ring: usize| {
        let mut info = input.info.clone();
        info[ring] -= 1;
        Input { n: input.n - 1, info }
    };
    (0..input.info.len()).filter(|&ring| input.info[ring] > 0).map(without).collect()
}

/// `hits` has an index into `info` for each arrow.
fn opponent(hits: Vec<usize>) -> Input {
    let mut info = vec![0; 11];
    for ring in hits {
        info[ring] += 1;
    }
    Input { n: info.iter().sum(), info }
}
