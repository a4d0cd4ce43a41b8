//! Rehearse each route on a copy of the position, and keep the copy only if it arrives.
//!
//! Insight: a route happens whole or not at all, so nothing may change until its last cell has
//! passed. With a direction held as data, one loop serves all four.
//! Cost: one pass over the park to find the start, then at most 9 steps a route.

use crate::model::{OBSTACLE, Position, Route, letter, start};
use crate::{Answer, Input};

/// The dog's last row and column.
pub fn solve(Input { park, routes }: &Input) -> Answer {
    let mut dog = start(park);
    for route in routes {
        dog = rehearse(park, dog, Route::parse(route)).unwrap_or(dog);
    }
    dog
}

/// Where the route ends, unless one of its steps leaves the park or meets an obstacle.
fn rehearse(park: &[String], [mut row, mut column]: Position, route: Route) -> Option<Position> {
    let (down, right) = route.step;
    for _ in 0..route.distance {
        row += down;
        column += right;
        if letter(park, [row, column])? == OBSTACLE {
            return None;
        }
    }
    Some([row, column])
}
