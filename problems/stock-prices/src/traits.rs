//! What may set a failing list of prices apart.

use harness::Trait;

use crate::{Answer, Input};

pub const ALL: &[Trait<Input, Answer>] = &[
    Trait::new(
        "equal-before-fall",
        "a price comes again before it has fallen",
        |Input { prices }, held| {
            (0..prices.len())
                .any(|since| prices[since + 1..][..held[since]].contains(&prices[since]))
        },
    ),
    Trait::new("price-falls", "the price falls at some point", |Input { prices }, _| {
        !prices.is_sorted()
    }),
    Trait::new(
        "price-recovers",
        "a price is reached again after a fall",
        |Input { prices }, held| {
            (0..prices.len()).any(|since| {
                prices[since + held[since] + 1..].iter().any(|&later| later >= prices[since])
            })
        },
    ),
    Trait::new("deep-fall", "one fall settles several seconds", |Input { prices }, held| {
        // The fall that settles an older second settles the one just before it too.
        (0..prices.len())
            .any(|since| held[since] > 1 && prices[since + held[since]] < prices[since])
    }),
];
