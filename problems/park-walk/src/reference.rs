//! Rehearse each route on a copy of the position, and keep the copy only if it arrives.
//!
//! Insight: a route happens whole or not at all, so nothing may change until its last cell has
//! passed. With a direction held as data, one loop serves all four.
//! Cost: one pass over the park to find the start, then at most 9 steps a route.

use harness::{Cell, Heading};

use crate::{Answer, Input, OBSTACLE, START};

/// The dog's last row and column.
pub fn solve(Input { park, routes }: &Input) -> Answer {
    let mut dog = start(park);
    for route in routes {
        dog = rehearse(park, dog, Route::parse(route)).unwrap_or(dog);
    }
    [dog.row as i32, dog.column as i32]
}

pub(crate) fn start(park: &[String]) -> Cell {
    let mut cells = Cell::all(park.len(), park[0].len());
    cells.find(|&cell| letter(park, cell) == START).expect("the park has a start")
}

pub(crate) fn letter(park: &[String], cell: Cell) -> u8 {
    park[cell.row].as_bytes()[cell.column]
}

#[derive(Clone, Copy)]
pub(crate) struct Route {
    pub heading: Heading,
    pub distance: u8,
}

impl Route {
    pub fn parse(text: &str) -> Self {
        let (direction, distance) = text.split_once(' ').expect("a route has two words");
        let heading = match direction {
            "N" => Heading::Up,
            "S" => Heading::Down,
            "W" => Heading::Left,
            _ => Heading::Right,
        };
        Self { heading, distance: distance.parse().expect("a distance is a digit") }
    }
}

/// Where the route ends, unless one of its steps fails.
fn rehearse(park: &[String], from: Cell, route: Route) -> Option<Cell> {
    (0..route.distance).try_fold(from, |cell, _| step(park, cell, route.heading))
}

/// Edges come before obstacles, and there are four of them. Python does not complain about the top
/// or the left one: it reads `park[-1]` as the last row.
pub(crate) fn step(park: &[String], from: Cell, heading: Heading) -> Option<Cell> {
    let next = from.step(heading, park.len(), park[0].len())?;
    (letter(park, next) != OBSTACLE).then_some(next)
}
