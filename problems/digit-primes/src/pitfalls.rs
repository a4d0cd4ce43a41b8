//! Mistakes that people really make.

use std::collections::BTreeSet;

use harness::Pitfall;

use crate::spelling::{divisor, rows, value_of};
use crate::{Answer, DigitPrimes, Input};

pub const ALL: &[Pitfall<DigitPrimes>] = &[
    Pitfall::with_variants(
        "root-excluded",
        "You take numbers such as 9 and 49 for primes. What is the last divisor that your loop \
         tries?",
        2,
        |input, variant| {
            // The loop runs while divisor² < value, or while the divisor is below the rounded root.
            let last = |value: u32| [(value - 1).isqrt(), value.isqrt() - 1][variant];
            let passes = |&value: &u32| value >= 2 && divisor(value, last(value)).is_none();
            values(input).into_iter().filter(passes).count()
        },
    ),
    Pitfall::with_variants(
        "counts-spellings",
        "You count a prime once for each way to spell it. When do two rows of tiles give the same \
         number?",
        2,
        |input: &Input, variant| {
            let mut rows = rows(&input.numbers);
            if variant == 1 {
                rows.sort_unstable();
                rows.dedup();
            }
            primes(rows.iter().map(|row| value_of(row)))
        },
    ),
    Pitfall::new(
        "all-tiles-only",
        "You try only the rows that use every tile. May some tiles be left over?",
        |input| primes(full_values(input)),
    ),
    Pitfall::with_variants(
        "one-is-prime",
        "You count 0 or 1 as a prime. How many divisors does your loop try for them?",
        3,
        |input, variant| {
            let let_through = [0..=1, 1..=1, 0..=0][variant].clone();
            let values = values(input);
            values.range(let_through).count() + primes(values)
        },
    ),
    Pitfall::with_variants(
        "small-sieve",
        "Your primes end at the input read as one number. Can another order of the tiles be \
         larger?",
        2,
        |input: &Input, variant| {
            let (values, end) = (values(input), value_of(&input.numbers));
            assert!(variant == 1 || values.last() <= Some(&end), "the index is past the sieve");
            primes(values.range(..=end).copied())
        },
    ),
];

pub fn values(input: &Input) -> BTreeSet<u32> {
    rows(&input.numbers).iter().map(|row| value_of(row)).collect()
}

/// The values that use every tile.
pub fn full_values(Input { numbers }: &Input) -> BTreeSet<u32> {
    rows(numbers).iter().filter(|row| row.len() == numbers.len()).map(|row| value_of(row)).collect()
}

pub fn primes(values: impl IntoIterator<Item = u32>) -> Answer {
    values
        .into_iter()
        .filter(|&value| value >= 2 && divisor(value, value.isqrt()).is_none())
        .count()
}
