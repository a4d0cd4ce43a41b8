//! What may set a failing number apart.

use harness::Trait;

use crate::model::{digits, runs};
use crate::pitfalls::is_square_of_prime;
use crate::{Answer, Input};

pub const ALL: &[Trait<Input, Answer>] = &[
    Trait::new("run-of-one", "a run is 1", |input, _| runs(input).contains(&1)),
    Trait::new("prime-square", "a run is the square of a prime", |input, _| {
        runs(input).into_iter().any(is_square_of_prime)
    }),
    Trait::new("long-run", "a run does not fit in a 32-bit int", |input, _| {
        runs(input).into_iter().any(|run| i32::try_from(run).is_err())
    }),
    Trait::new("empty-piece", "the digits end in 0 or have two zeros in a row", |input, _| {
        digits(input).split('0').any(str::is_empty)
    }),
    Trait::new("equal-runs", "two runs are equal", |input, _| {
        let runs = runs(input);
        (1..runs.len()).any(|index| runs[..index].contains(&runs[index]))
    }),
];
