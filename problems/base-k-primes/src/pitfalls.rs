//! Mistakes that people really make.

use std::collections::BTreeSet;

use harness::Pitfall;

use crate::model::runs;
use crate::why::is_prime;
use crate::{Answer, BaseKPrimes, Input};

pub const ALL: &[Pitfall<BaseKPrimes>] = &[
    Pitfall::new(
        "one-is-prime",
        "You count a run of 1. What does your test say when its loop has no divisor to try?",
        |input| count(input, |run| run == 1 || is_prime(run)),
    ),
    Pitfall::new(
        "root-excluded",
        "You take the square of a prime for a prime. Which divisors do you try for 25?",
        |input| count(input, |run| is_prime(run) || is_square_of_prime(run)),
    ),
    Pitfall::with_variants(
        "int-overflow",
        "You go wrong once a run no longer fits in 32 bits. How many digits can n have in base 3?",
        2,
        |input, variant| {
            count(input, |run| {
                // Parsing throws, whereas adding digit after digit wraps around.
                let held =
                    if variant == 0 { i32::try_from(run).expect("too long") } else { run as i32 };
                u64::try_from(held).is_ok_and(is_prime)
            })
        },
    ),
    Pitfall::new(
        "merges-equal-runs",
        "You count each prime only once. What does the statement say of a run that occurs twice?",
        |input| runs(input).into_iter().filter(|&run| is_prime(run)).collect::<BTreeSet<_>>().len(),
    ),
];

fn count(input: &Input, passes: impl Fn(u64) -> bool) -> Answer {
    runs(input).into_iter().filter(|&run| passes(run)).count()
}

pub fn is_square_of_prime(run: u64) -> bool {
    run.isqrt().pow(2) == run && is_prime(run.isqrt())
}
