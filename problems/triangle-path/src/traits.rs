//! What may set a failing triangle apart.

use harness::Trait;

use crate::pitfalls::{greedy_sum, sum_of_maxima};
use crate::{Answer, Input};

pub const ALL: &[Trait<Input, Answer>] = &[
    Trait::new(
        "larger-step-loses",
        "always stepping to the larger entry can miss the best sum",
        |input, &best| (0..2).any(|on_tie| greedy_sum(input, on_tie) < best),
    ),
    Trait::new("maxima-apart", "no path visits the largest entry of every row", |input, &best| {
        best < sum_of_maxima(input)
    }),
    Trait::new("one-row", "the triangle has only one row", |input, _| input.triangle.len() == 1),
    Trait::new("has-zero", "an entry is 0", |Input { triangle }, _| {
        triangle.iter().any(|row| row.contains(&0))
    }),
];
