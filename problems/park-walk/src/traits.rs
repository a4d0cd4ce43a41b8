//! What may set a failing walk apart.

use harness::Trait;

use crate::model::{OBSTACLE, Position, Route, START, letter, start};
use crate::{Answer, Input};

pub const ALL: &[Trait<Input, Answer>] = &[
    Trait::new(
        "off-top-or-left",
        "a route would leave the park by the top or the left",
        |input, _| any_route(input, |cells| cells.iter().flatten().any(|&place| place < 0)),
    ),
    Trait::new(
        "just-off-bottom-or-right",
        "a route would end one cell past the bottom or the right",
        |input, _| {
            let (rows, columns) = (input.park.len() as i32, input.park[0].len() as i32);
            any_route(input, |cells| {
                cells.last().is_some_and(|&[row, column]| row == rows || column == columns)
            })
        },
    ),
    Trait::new("back-to-start", "the dog walks onto its starting cell again", |input, _| {
        any_route(input, |cells| {
            are_open(input, cells)
                && cells.iter().any(|&cell| letter(&input.park, cell) == Some(START))
        })
    }),
    Trait::new(
        "blocked-midway",
        "a route is skipped though its last cell is a path",
        |input, _| {
            any_route(input, |cells| {
                !are_open(input, cells) && are_open(input, &cells[cells.len() - 1..])
            })
        },
    ),
    Trait::new(
        "blocked-later",
        "a route is skipped though its first cell is a path",
        |input, _| {
            any_route(input, |cells| !are_open(input, cells) && are_open(input, &cells[..1]))
        },
    ),
    Trait::new("ends-on-obstacle", "a route would end on an obstacle", |input, _| {
        any_route(input, |cells| letter(&input.park, cells[cells.len() - 1]) == Some(OBSTACLE))
    }),
];

/// Tests the cells of each route, from where the dog stands when it is given that route.
fn any_route(input: &Input, test: impl Fn(&[Position]) -> bool) -> bool {
    let mut dog = start(&input.park);
    input.routes.iter().any(|route| {
        let Route { step: (down, right), distance } = Route::parse(route);
        let cells: Vec<Position> =
            (1..=distance).map(|steps| [dog[0] + steps * down, dog[1] + steps * right]).collect();
        if are_open(input, &cells) {
            dog = cells[cells.len() - 1];
        }
        test(&cells)
    })
}

fn are_open(input: &Input, cells: &[Position]) -> bool {
    cells.iter().all(|&cell| letter(&input.park, cell).is_some_and(|found| found != OBSTACLE))
}
