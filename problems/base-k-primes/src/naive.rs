//! The first idea: build each run as the digits come off, and count its prime factors.
//!
//! Cost: at most √run divisions for each run. That is enough to pass.

use crate::{Answer, Input};

pub fn solve(&Input { mut n, k }: &Input) -> Answer {
    let mut primes = 0;
    while n > 0 {
        let (mut run, mut place) = (0, 1);
        while !n.is_multiple_of(k) {
            run += u64::from(n % k) * place;
            place *= 10;
            n /= k;
        }
        primes += usize::from(prime_factors(run) == 1);
        n /= k;
    }
    primes
}

/// Repeated factors count each time. 0 and 1 have none.
fn prime_factors(mut rest: u64) -> usize {
    let (mut factors, mut factor) = (0, 2);
    while factor * factor <= rest {
        if rest.is_multiple_of(factor) {
            rest /= factor;
            factors += 1;
        } else {
            factor += 1;
        }
    }
    factors + usize::from(rest > 1)
}
