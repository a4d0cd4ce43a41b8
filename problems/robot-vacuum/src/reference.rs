//! Run the robot in a loop, one move at a time.
//!
//! Insight: there are three kinds of cell, since clean floor stops a step forward but not a step
//! back. And the turns on the spot fold into one question: of left, behind, right and ahead, in
//! that order, which is the first to be dirty?
//! Cost: each cell is cleaned once, and between two of them the robot backs along one straight
//! line at most, so there are fewer than rows·columns·max(rows, columns) moves.

use crate::model::{Ground, Heading, Robot};
use crate::{Answer, Input};

/// The number of cells that are clean when the robot halts.
pub fn solve(input: &Input) -> Answer {
    let mut robot = Robot::new(input);
    loop {
        match way_to_dirt(&robot) {
            Some(heading) => robot.advance(heading),
            None if robot.sees(robot.heading.reverse()) == Ground::Wall => return robot.cleaned,
            None => robot.back_up(),
        }
    }
}

fn way_to_dirt(robot: &Robot) -> Option<Heading> {
    let mut heading = robot.heading;
    for _ in 0..4 {
        // The turn comes before the look, so straight ahead is tried last.
        heading = heading.turn_left();
        if robot.sees(heading) == Ground::Dirty {
            return Some(heading);
        }
    }
    None
}
