//! Short lists of numbers that begin alike, and the long ones that recipes name.

use harness::{Rng, Shape};

use crate::{Input, LargestNumber};

pub const SHAPES: &[Shape<LargestNumber>] = &[
    Shape::new("mixed", |rng, length| Input {
        numbers: rng.list(length, |rng| rng.between(0..=1_000)),
    }),
    Shape::new("all-zeros", |_, length| Input { numbers: vec![0; length] }),
    // The longest answer.
    Shape::new("all-thousands", |_, length| Input { numbers: vec![1_000; length] }),
];

/// Mostly two or three digits to choose from, so that one number often begins another.
pub fn random(rng: &mut Rng, size: usize) -> Input {
    if rng.chance(0.06) {
        return Input { numbers: vec![0; size] };
    }
    let digits = *rng.pick(&["01", "12", "034", "89", "0123456789"]);
    let numbers = rng.list(size, |rng| {
        let length = rng.between(1..=3);
        if rng.chance(0.05) {
            1_000
        } else {
            rng.word(length, digits).parse().expect("they are digits")
        }
    });
    Input { numbers }
}
