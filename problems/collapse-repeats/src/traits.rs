//! What may set a failing list of digits apart.

use harness::Trait;

use crate::{Answer, Input};

pub const ALL: &[Trait<Input, Answer>] = &[
    Trait::new("digit-returns", "a digit comes back after a different one", |_, kept| {
        (1..kept.len()).any(|place| kept[..place].contains(&kept[place]))
    }),
    Trait::new("leading-zero", "the list begins with 0", |Input { arr }, _| arr[0] == 0),
    Trait::new("equal-ends", "the first digit equals the last", |Input { arr }, _| {
        arr.first() == arr.last()
    }),
    Trait::new("long-run", "a digit stands three times in a row", |Input { arr }, _| {
        arr.chunk_by(|a, b| a == b).any(|run| run.len() >= 3)
    }),
];
