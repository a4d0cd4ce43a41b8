//! What may set a failing maze apart.

use harness::Trait;

use crate::flood::flood;
use crate::model::{Cell, NO_WALK, floor_beside};
use crate::{Answer, Input};

pub const ALL: &[Trait<Input, Answer>] = &[
    Trait::new("detour", "the shortest walk has to step up or left", |Input { maps }, &cells| {
        cells >= (maps.len() + maps[0].len()) as Answer
    }),
    Trait::new(
        "loop",
        "you can reach the goal, and can also walk in a circle",
        |Input { maps }, &cells| {
            // Without a circle there is one link fewer than there are cells. Each is seen from both ends.
            let reached = reached(maps);
            let ends: usize = reached.iter().map(|&cell| floor_beside(maps, cell).count()).sum();
            cells != NO_WALK && ends / 2 >= reached.len()
        },
    ),
    Trait::new("wide", "the maze has more columns than rows", |Input { maps }, _| {
        maps[0].len() > maps.len()
    }),
    Trait::new("tall", "the maze has more rows than columns", |Input { maps }, _| {
        maps.len() > maps[0].len()
    }),
    Trait::new("walled-in", "no step can be taken from the start", |Input { maps }, _| {
        floor_beside(maps, (0, 0)).count() == 0
    }),
];

fn reached(maps: &[Vec<u8>]) -> Vec<Cell> {
    let lengths = flood(maps);
    let cells = (0..maps.len()).flat_map(|row| (0..maps[0].len()).map(move |column| (row, column)));
    cells.filter(|&(row, column)| lengths[row][column].is_some()).collect()
}
