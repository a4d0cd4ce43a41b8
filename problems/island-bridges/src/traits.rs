//! What may set failing offers apart.

use harness::Trait;

use crate::{Answer, Input};

pub const ALL: &[Trait<Input, Answer>] = &[
    Trait::new("cycle", "the offers form a cycle", |Input { n, costs }, _| costs.len() >= *n),
    Trait::new(
        "cheap-cycle",
        "the n - 1 cheapest bridges cost less than the answer",
        |Input { n, costs }, &total| {
            let mut prices: Vec<usize> = costs.iter().map(|bridge| bridge[2]).collect();
            prices.sort_unstable();
            prices[..n - 1].iter().sum::<usize>() < total
        },
    ),
    Trait::new(
        "separate-pairs",
        "two offers have no island in common",
        |Input { costs, .. }, _| {
            costs.iter().any(|[a, b, _]| {
                costs.iter().any(|other| !other[..2].contains(a) && !other[..2].contains(b))
            })
        },
    ),
    Trait::new(
        "never-second",
        "an island other than 0 is never the second of an offer",
        |Input { n, costs }, _| {
            (1..*n).any(|island| costs.iter().all(|bridge| bridge[1] != island))
        },
    ),
];
