//! Random walls that the friends can only just inspect, and the full ones that recipes name.

use std::ops::RangeInclusive;

use harness::{Rng, Shape};

use crate::{Input, WallInspection};

/// The widest spacing at which 15 spots fit on the longest wall.
const SPACING: i32 = 13;

/// None of these lets a search stop early, since no small team is enough.
pub const SHAPES: &[Shape<WallInspection>] = &[
    Shape::new("one-spot-each", |rng, spots| evenly_spaced(rng, spots, 1..=SPACING - 1)),
    Shape::new("two-spots-each", |rng, spots| evenly_spaced(rng, spots, SPACING..=2 * SPACING - 1)),
    Shape::new("made-to-measure", |rng, spots| made_to_measure(rng, spots, 12..=14)),
    Shape::new("a-metre-short", |rng, spots| {
        let mut input = made_to_measure(rng, spots, 12..=14);
        input.dist.iter_mut().for_each(|distance| *distance = (*distance - 1).max(1));
        input
    }),
];

pub fn random(rng: &mut Rng, size: usize) -> Input {
    let spots = size.min(15);
    if rng.chance(0.5) {
        return scattered(rng, spots);
    }
    let mut input = made_to_measure(rng, spots, 1..=(spots as i32 + 2).min(14));
    if input.dist.len() < 8 && rng.chance(0.3) {
        input.dist.push(rng.between(1..=spots as i32));
    }
    input
}

/// The wall with one metre taken out, which moves all the spots after it; and the same with one
/// friend's walk a metre shorter to match.
pub fn simpler(Input { n, weak, dist }: &Input) -> Vec<Input> {
    let mut candidates = Vec::new();
    for kept in 0..=weak.len() {
        let mut wall = Input { n: n - 1, weak: weak.clone(), dist: dist.clone() };
        wall.weak[kept..].iter_mut().for_each(|spot| *spot -= 1);
        for friend in 0..dist.len() {
            let mut matched = wall.clone();
            matched.dist[friend] -= 1;
            candidates.push(matched);
        }
        candidates.push(wall);
    }
    candidates
}

fn scattered(rng: &mut Rng, spots: usize) -> Input {
    let n = spots as i32 * rng.pick(&[1, 2, 3, 5, SPACING]);
    let mut weak: Vec<i32> = (0..n).collect();
    rng.shuffle(&mut weak);
    weak.truncate(spots);
    weak.sort_unstable();
    let friends = rng.between(1..=spots.div_ceil(2));
    let longest = (n / friends as i32).min(100);
    Input { n, weak, dist: rng.list(friends, |rng| rng.between(1..=longest)) }
}

/// Lays the friends' walks round the wall with `gaps` between them and a spot at each end of each,
/// then hides the plan by turning the wall and shuffling the friends.
fn made_to_measure(rng: &mut Rng, spots: usize, gaps: RangeInclusive<i32>) -> Input {
    let mut dist: Vec<i32> = (1..=spots.min(11) as i32).collect();
    rng.shuffle(&mut dist);
    dist.truncate(spots.div_ceil(2));
    let (mut weak, mut n) = (Vec::new(), 0);
    for distance in &dist {
        weak.extend([n, n + distance]);
        n += distance + rng.between(gaps.clone());
    }
    weak.truncate(spots);

    let turn = rng.between(0..=n - 1);
    weak.iter_mut().for_each(|spot| *spot = (*spot + turn) % n);
    weak.sort_unstable();
    rng.shuffle(&mut dist);
    Input { n, weak, dist }
}

fn evenly_spaced(rng: &mut Rng, spots: usize, distances: RangeInclusive<i32>) -> Input {
    let n = SPACING * spots as i32;
    let dist = rng.list(spots.div_ceil(2), |rng| rng.between(distances.clone()));
    Input { n, weak: (0..n).step_by(SPACING as usize).collect(), dist }
}
