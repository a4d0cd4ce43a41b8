//! Count the new lines that end at a point which is already drawn.
//!
//! Insight: the drawing is always in one piece, so a new line to an old point closes exactly one
//! room, and a line to a new point closes none (Euler's formula). That needs lines to meet only at
//! points, so each arrow is taken as two half steps, which puts a point where diagonals cross.
//! Cost: 2n half steps, each with two look-ups in a hash set.

use std::collections::HashSet;

use crate::model::{line, walk};
use crate::{Answer, Input};

/// The number of rooms in the finished drawing.
pub fn solve(Input { arrows }: &Input) -> Answer {
    // Sets and not a grid, since the pen may go 100,000 steps in any direction.
    let mut points = HashSet::from([(0, 0)]);
    let mut lines = HashSet::new();
    let mut rooms = 0;
    for step in walk(arrows, 2).windows(2) {
        let is_new_line = lines.insert(line(step[0], step[1]));
        let is_old_point = !points.insert(step[1]);
        if is_new_line && is_old_point {
            rooms += 1;
        }
    }
    rooms
}
