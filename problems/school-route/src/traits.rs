//! What may set a failing town apart.

use harness::Trait;

use crate::{Answer, Input};

pub const ALL: &[Trait<Input, Answer>] = &[
    Trait::new("near-edge", "a puddle is in the top row or the left column", |input, _| {
        input.puddles.iter().any(|puddle| puddle.contains(&1))
    }),
    Trait::new("far-edge", "a puddle is in the bottom row or the right column", |input, _| {
        input.puddles.iter().any(|&[x, y]| x == input.m || y == input.n)
    }),
    Trait::new(
        "lopsided",
        "there is a puddle at some [x, y] but none at [y, x]",
        |Input { puddles, .. }, _| puddles.iter().any(|&[x, y]| !puddles.contains(&[y, x])),
    ),
    Trait::new(
        "shut-in",
        "a dry cell has puddles both above it and to its left",
        |Input { puddles, .. }, _| {
            puddles
                .iter()
                .any(|&[x, y]| puddles.contains(&[x - 1, y + 1]) && !puddles.contains(&[x, y + 1]))
        },
    ),
    Trait::new(
        "beside-school",
        "a puddle is next to the school",
        |&Input { m, n, ref puddles }, _| {
            puddles.contains(&[m - 1, n]) || puddles.contains(&[m, n - 1])
        },
    ),
];
