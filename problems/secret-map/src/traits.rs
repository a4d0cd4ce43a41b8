//! What may set a failing pair of maps apart.

use harness::Trait;

use crate::{Answer, Input};

pub const ALL: &[Trait<Input, Answer>] = &[
    Trait::new("open-start", "a combined row begins with an open cell", |_, rows| {
        rows.iter().any(|row| row.starts_with(' '))
    }),
    Trait::new("lopsided-row", "a combined row differs from its mirror image", |_, rows| {
        rows.iter().any(|row| row.chars().ne(row.chars().rev()))
    }),
    Trait::new("shared-wall", "a cell is a wall on both maps", |input, _| {
        input.arr1.iter().zip(&input.arr2).any(|(first, second)| first & second != 0)
    }),
    Trait::new("long-number", "an entry has more than 10 binary digits", |input, _| {
        input.arr1.iter().chain(&input.arr2).any(|&walls| walls >= 1 << 10)
    }),
];
