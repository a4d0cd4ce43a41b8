//! What may set a failing grid apart.

use std::iter::successors;

use harness::Trait;

use crate::model::{Beam, Cell, Grid, Heading};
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
    Trait::new("far-loop", "a loop misses the top-left cell", |input, _| {
        beams_through_corner(&Grid::new(input)) < 4 * input.grid.concat().len()
    }),
];

fn has(input: &Input, letter: char) -> bool {
    input.grid.iter().any(|row| row.contains(letter))
}

/// The total length of the loops that pass the top-left cell.
fn beams_through_corner(grid: &Grid) -> usize {
    let corner = Cell { row: 0, column: 0 };
    let stretch = |heading| {
        let onward = |&beam: &Beam| Some(grid.next(beam)).filter(|next| next.cell != corner);
        successors(Some(Beam { cell: corner, heading }), onward).count()
    };
    Heading::ALL.map(stretch).iter().sum()
}
