//! What may set a failing string apart.

use harness::Trait;

use crate::model::{opposite, pieces};
use crate::{Answer, Input};

pub const ALL: &[Trait<Input, Answer>] = &[
    Trait::new("step-four-again", "the recipe reaches step 4 more than once", |input, _| {
        altered(input).count() > 1
    }),
    Trait::new("long-u", "step 4 meets a u of more than two characters", |input, _| {
        altered(input).any(|u| u.len() > 2)
    }),
    Trait::new("lopsided-u", "step 4 meets a u that is not its own mirror image", |input, _| {
        altered(input).any(|u| !u.chars().rev().map(opposite).eq(u.chars()))
    }),
    Trait::new(
        "several-pieces",
        "p is not well-formed, and the first v is not empty",
        |input, _| altered(input).count() > 0 && pieces(&input.p).len() > 1,
    ),
];

/// Each u that is not well-formed.
fn altered(Input { p }: &Input) -> impl Iterator<Item = &str> {
    pieces(p).into_iter().filter(|u| u.starts_with(')'))
}
