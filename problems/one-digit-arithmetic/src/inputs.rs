//! Random numbers that the digit can usually make, and the hard ones that recipes name.

use harness::{Rng, Shape};

use crate::{Input, OneDigitArithmetic};

/// Each takes the digit as its size. At a number that is out of reach, no search can stop early.
pub const SHAPES: &[Shape<OneDigitArithmetic>] = &[
    Shape::new("largest-number", |_, digit| Input { digit: digit as i32, number: 32_000 }),
    Shape::new("large-number", |rng, digit| Input {
        digit: digit as i32,
        number: rng.between(20_000..=32_000),
    }),
];

/// The value of an expression of `size` digits. The larger sizes also take numbers as they come,
/// mostly small ones, where the shortest expression is often an unlikely one.
pub fn random(rng: &mut Rng, size: usize) -> Input {
    loop {
        let digit = rng.between(1..=9);
        let number = if size > 6 && rng.chance(0.7) {
            let most = *rng.pick(&[100, 200, 200, 1_200, 32_000]);
            rng.between(1..=most)
        } else {
            expression(rng, digit.into(), size.min(9))
        };
        let input = Input { digit, number: number.try_into().unwrap_or(0) };
        if (1..=32_000).contains(&input.number) && !input.depends_on_rounding() {
            return input;
        }
    }
}

fn expression(rng: &mut Rng, digit: i64, uses: usize) -> i64 {
    if uses == 1 || (uses <= 4 && rng.chance(0.3)) {
        return (0..uses).fold(0, |value, _| 10 * value + digit);
    }
    let left_uses = rng.between(1..=uses - 1);
    let left = expression(rng, digit, left_uses);
    let right = expression(rng, digit, uses - left_uses);
    let (larger, smaller) = (left.max(right), left.min(right));
    match rng.between(0..=3) {
        0 if larger > smaller => larger - smaller,
        1 => larger * smaller,
        2 => larger / smaller,
        _ => larger + smaller,
    }
}
