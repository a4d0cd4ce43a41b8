//! What may set a failing wardrobe apart.

use std::collections::HashSet;

use harness::Trait;

use crate::{Answer, Input};

pub const ALL: &[Trait<Input, Answer>] = &[
    Trait::new("three-categories", "there are three or more categories", |input, _| {
        categories(input) >= 3
    }),
    Trait::new("shared-category", "two items share a category", |input, _| {
        categories(input) < input.clothes.len()
    }),
    Trait::new(
        "scattered-category",
        "another category stands between two items of one category",
        |input, _| input.clothes.chunk_by(|a, b| a[1] == b[1]).count() > categories(input),
    ),
];

fn categories(input: &Input) -> usize {
    input.clothes.iter().map(|item| &item[1]).collect::<HashSet<_>>().len()
}
