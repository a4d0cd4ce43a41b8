//! Random bags that hold some of their items but not all, and the large ones that recipes name.

use std::ops::RangeInclusive;

use harness::{Rng, Shape};

use crate::{Input, Item, Knapsack, MOST_VALUE, MOST_WEIGHT};

pub const SHAPES: &[Shape<Knapsack>] = &[
    // Every subset fits, and every item sweeps nearly the whole table.
    Shape::new("all-fit", |rng, count| largest_bag(rng, count, 1..=MOST_WEIGHT / count)),
    // The largest answer, which is too much for 16 bits.
    Shape::new("all-precious", |_, count| Input {
        capacity: count,
        items: vec![Item { weight: 1, value: MOST_VALUE }; count],
    }),
    Shape::new("half-fit", half_fit),
    // All items are about as good for their weight, so a bound on what is left prunes little.
    Shape::new("value-follows-weight", |rng, count| {
        let mut input = half_fit(rng, count);
        let heaviest = heaviest_for_half(count);
        for item in &mut input.items {
            item.value = 100 + (900 * item.weight / heaviest) as u32;
        }
        input
    }),
    // Few subsets fit, but a table is as large as ever.
    Shape::new("heavy", |rng, count| largest_bag(rng, count, MOST_WEIGHT / 5..=MOST_WEIGHT)),
];

/// Small weights, so that exact fits and ties are common.
pub fn random(rng: &mut Rng, size: usize) -> Input {
    let (heaviest, dearest) = (*rng.pick(&[3, 8, 30]), *rng.pick(&[3, 10, MOST_VALUE]));
    let items = items(rng, size, 1..=heaviest, dearest);
    let total: usize = items.iter().map(|item| item.weight).sum();
    Input { capacity: rng.between(1..=total + 1), items }
}

fn half_fit(rng: &mut Rng, count: usize) -> Input {
    largest_bag(rng, count, 1..=heaviest_for_half(count))
}

/// With weights up to this, the items together weigh about twice what the largest bag carries.
fn heaviest_for_half(count: usize) -> usize {
    (4 * MOST_WEIGHT / count).min(MOST_WEIGHT)
}

fn largest_bag(rng: &mut Rng, count: usize, weights: RangeInclusive<usize>) -> Input {
    Input { capacity: MOST_WEIGHT, items: items(rng, count, weights, MOST_VALUE) }
}

fn items(rng: &mut Rng, count: usize, weights: RangeInclusive<usize>, dearest: u32) -> Vec<Item> {
    rng.list(count, |rng| Item {
        weight: rng.between(weights.clone()),
        value: rng.between(0..=dearest),
    })
}
