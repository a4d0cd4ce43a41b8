//! Random operations on a short queue, and the long lists that recipes name.

use std::ops::RangeInclusive;

use harness::{Rng, Shape};

use crate::operation::Operation;
use crate::{Input, TwoWayQueue};

const WIDEST: RangeInclusive<i32> = -1_000_000_000..=1_000_000_000;

pub const SHAPES: &[Shape<TwoWayQueue>] = &[
    Shape::new("mixed", |rng, count| Input { operations: draw(rng, count, 0.6, &WIDEST) }),
    Shape::new("many-copies", |rng, count| Input { operations: draw(rng, count, 0.6, &(-9..=9)) }),
    // The queue runs empty again and again, and only then grows.
    Shape::new("often-empty", |rng, count| {
        let mut operations = draw(rng, count - count / 10, 0.45, &WIDEST);
        operations.extend(draw(rng, count / 10, 0.7, &WIDEST));
        Input { operations }
    }),
    // Every removal meets a long queue.
    Shape::new("fill-then-drain", |rng, count| {
        let mut operations = draw(rng, count - count / 3, 1.0, &(-999_999..=999_999));
        operations.extend(draw(rng, count / 3, 0.0, &WIDEST));
        Input { operations }
    }),
];

/// Narrow ranges give copies, and the others mix signs and numbers of digits.
pub fn random(rng: &mut Rng, size: usize) -> Input {
    let values = rng.pick(&[1..=3, 0..=9, 0..=9, -5..=5, -20..=120, WIDEST]).clone();
    let insertions = *rng.pick(&[0.5, 0.65, 0.65, 0.8]);
    Input { operations: draw(rng, size, insertions, &values) }
}

/// The values are inside strings, where the shrinker does not see them as numbers.
pub fn simpler(input: &Input) -> Vec<Input> {
    let changed = |old: i32, new: i32| {
        let mut plainer = input.clone();
        let insertions = plainer.operations.iter_mut().filter(|text| **text == format!("I {old}"));
        insertions.for_each(|text| *text = format!("I {new}"));
        plainer
    };
    let mut proposals = Vec::new();
    for operation in Operation::all(input).take(20) {
        if let Operation::Insert(old) = operation {
            proposals.extend([0, 1, 2, old / 10, old / 2].map(|new| changed(old, new)));
        }
    }
    proposals
}

/// `insertions` is the chance that an operation is one.
fn draw(rng: &mut Rng, count: usize, insertions: f64, values: &RangeInclusive<i32>) -> Vec<String> {
    rng.list(count, |rng| {
        if rng.chance(insertions) {
            format!("I {}", rng.between(values.clone()))
        } else {
            (*rng.pick(&["D 1", "D -1"])).to_owned()
        }
    })
}
