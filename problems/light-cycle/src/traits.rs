//! What may set a failing grid apart.

use harness::Trait;

use crate::{Answer, Input};

pub const ALL: &[Trait<Input, Answer>] = &[
    Trait::new("left-turn", "the grid has an L", |input, _| has(input, 'L')),
    Trait::new("right-turn", "the grid has an R", |input, _| has(input, 'R')),
    Trait::new("unequal-loops", "the loops differ in length", |_, lengths| {
        lengths.first() != lengths.last()
    }),
    Trait::new("equal-loops", "two loops are equally long", |_, lengths| {
        lengths.windows(2).any(|pair| pair[0] == pair[1])
    }),
    Trait::new("crossing-loop", "a loop is longer than the grid has cells", |input, lengths| {
        lengths.last() > Some(&input.grid.concat().len())
    }),
];

fn has(input: &Input, letter: char) -> bool {
    input.grid.iter().any(|row| row.contains(letter))
}
