//! Random tiles, and the full sets that recipes name.

use harness::{Rng, Shape};

use crate::{DigitPrimes, Input};

pub const SHAPES: &[Shape<DigitPrimes>] = &[
    // Thousands of values, but all that are longer than one tile have the divisor 2 or 5.
    Shape::new("no-prime-endings", |rng, count| shuffled(rng, &"2504688"[..count])),
    // The most values, and over a thousand of them are prime.
    Shape::new("many-primes", |rng, count| shuffled(rng, &"1379246"[..count])),
];

/// Small alphabets give repeats, leading zeros and the squares of primes.
pub fn random(rng: &mut Rng, size: usize) -> Input {
    let digits = *rng.pick(&["0123456789", "0123456789", "0137", "12357", "2357", "12459"]);
    let count = rng.between(size.div_ceil(2)..=size).min(7);
    Input { numbers: rng.word(count, digits) }
}

fn shuffled(rng: &mut Rng, digits: &str) -> Input {
    let mut tiles: Vec<char> = digits.chars().collect();
    rng.shuffle(&mut tiles);
    Input { numbers: tiles.into_iter().collect() }
}
