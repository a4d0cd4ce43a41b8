//! Random throws, and the longest records that recipes name.

use harness::{Rng, Shape};

use crate::{DartGame, Input};

pub const SHAPES: &[Shape<DartGame>] = &[
    Shape::new("all-stars", |rng, number| throws(rng, |_| number, &["*"])),
    Shape::new("all-hashes", |rng, number| throws(rng, |_| number, &["#"])),
];

/// 10 is more common than any other number, since it alone has two digits.
pub fn random(rng: &mut Rng, size: usize) -> Input {
    let number = |rng: &mut Rng| {
        if size > 1 && rng.chance(0.2) { 10 } else { rng.between(0..=size.min(9)) }
    };
    throws(rng, number, &["", "", "*", "*", "#"])
}

fn throws(rng: &mut Rng, number: impl Fn(&mut Rng) -> usize, marks: &[&str]) -> Input {
    let throw = |rng: &mut Rng| format!("{}{}{}", number(rng), rng.word(1, "SDT"), rng.pick(marks));
    Input { dart_result: rng.list(3, throw).concat() }
}
