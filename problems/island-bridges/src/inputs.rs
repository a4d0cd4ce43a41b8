//! Random offers that join all the islands, and the large ones that recipes name.

use harness::{Rng, Shape};

use crate::{Input, IslandBridges};

pub const SHAPES: &[Shape<IslandBridges>] = &[
    Shape::new("every-pair", |rng, n| offers(rng, n, 1.0, |rng, _, _| rng.between(1..=10_000))),
    Shape::new("equal-prices", |rng, n| offers(rng, n, 1.0, |_, _, _| 10_000)),
    Shape::new("sparse", |rng, n| offers(rng, n, 0.03, |rng, _, _| rng.between(1..=100))),
    // The last bridge that is needed is dearer than half of all the offers.
    Shape::new("two-clusters", |rng, n| {
        offers(rng, n, 1.0, |rng, a, b| rng.between(1..=1_000) + 9_000 * ((a + b) % 2))
    }),
];

/// Mostly low prices, so that many tie.
pub fn random(rng: &mut Rng, size: usize) -> Input {
    let dearest = *rng.pick(&[3, 9, 9, 30, 10_000]);
    let density = *rng.pick(&[0.1, 0.4, 0.9]);
    offers(rng, size, density, |rng, _, _| rng.between(1..=dearest))
}

/// A random tree, and each other pair with the chance `density`. Then the islands are renumbered.
fn offers(
    rng: &mut Rng,
    n: usize,
    density: f64,
    price: impl Fn(&mut Rng, usize, usize) -> usize,
) -> Input {
    let mut numbers: Vec<usize> = (0..n).collect();
    rng.shuffle(&mut numbers);
    let mut costs = Vec::new();
    for b in 1..n {
        let parent = rng.between(0..=b - 1);
        for a in 0..b {
            if a == parent || rng.chance(density) {
                let mut bridge = [numbers[a], numbers[b], price(rng, a, b)];
                rng.shuffle(&mut bridge[..2]);
                costs.push(bridge);
            }
        }
    }
    rng.shuffle(&mut costs);
    Input { n, costs }
}

/// The offers without one island, with those above it renumbered.
pub fn simpler(Input { n, costs }: &Input) -> Vec<Input> {
    let without = |gone: usize| {
        let renumber = |island: usize| island - usize::from(island > gone);
        let kept = costs.iter().filter(|bridge| !bridge[..2].contains(&gone));
        Input {
            n: n - 1,
            costs: kept.map(|&[a, b, price]| [renumber(a), renumber(b), price]).collect(),
        }
    };
    (0..*n).map(without).collect()
}
