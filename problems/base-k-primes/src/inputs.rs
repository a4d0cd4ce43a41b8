//! Numbers built digit by digit, and the long primes that recipes name.

use harness::{Rng, Shape};

use crate::model::digits;
use crate::{BaseKPrimes, Input, LARGEST_N, reference};

pub const SHAPES: &[Shape<BaseKPrimes>] = &[
    Shape::new("prime-in-base-3", |_, length| largest_prime(3, length)),
    Shape::new("prime-in-base-4", |_, length| largest_prime(4, length)),
];

/// Base 3 is the most common, as its runs are the longest. Some numbers have no zero at all.
pub fn random(rng: &mut Rng, size: usize) -> Input {
    let k = if rng.chance(0.35) { 3 } else { rng.between(3..=10) };
    let zeros = *rng.pick(&[0.0, 0.25, 0.5]);
    let mut n = rng.between(1..=k - 1);
    for _ in 1..size {
        let longer = n * k + if rng.chance(zeros) { 0 } else { rng.between(1..=k - 1) };
        if longer <= LARGEST_N {
            n = longer;
        }
    }
    Input { n, k }
}

/// The largest number of at most `length` digits that is one prime run.
fn largest_prime(k: u32, length: usize) -> Input {
    let above = (0..length).fold(1, |power, _| (power * k).min(LARGEST_N));
    (2..above)
        .rev()
        .map(|n| Input { n, k })
        .find(|input| !digits(input).contains('0') && reference::solve(input) == 1)
        .expect("2 is a prime run in every base")
}
