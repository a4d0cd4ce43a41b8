//! What may set a failing race apart.

use harness::Trait;

use crate::{Answer, Input};

pub const ALL: &[Trait<Input, Answer>] = &[
    Trait::new("namesake-finished", "someone with the missing name did finish", |input, name| {
        input.completion.contains(name)
    }),
    Trait::new(
        "sorts-last",
        "the missing name is the last in alphabetical order",
        |input, name| input.participant.iter().all(|other| other <= name),
    ),
    Trait::new(
        "not-sorted-first",
        "the missing name is not the first in alphabetical order",
        |input, name| input.participant.iter().any(|other| other < name),
    ),
];
