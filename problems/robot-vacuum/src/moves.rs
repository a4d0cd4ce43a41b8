//! The robot's run, a move at a time, for the explanation and the picture.

use std::iter::{successors, zip};

use harness::Cell;

use crate::model::{Ground, Heading, Robot};

/// One step to a neighbouring cell.
pub struct Move {
    pub from: Cell,
    pub to: Cell,
    /// Its heading before it turns.
    pub facing: Heading,
    /// The left turns before a step forward, or 0 for a step back.
    pub turns: usize,
    /// The ways to the dirt beside `from`, in the order of its turns. It takes the first.
    pub dirt: Vec<Heading>,
}

/// Makes the move, unless the robot halts.
pub fn next_move(robot: &mut Robot) -> Option<Move> {
    let (from, facing) = (place(robot), robot.heading);
    let ways = successors(Some(facing.turn_left()), |way| Some(way.turn_left()));
    let (turns, dirt): (Vec<_>, Vec<_>) =
        zip(1..=4, ways).filter(|&(_, way)| robot.sees(way) == Ground::Dirty).unzip();
    match dirt.first() {
        Some(&way) => robot.advance(way),
        None if robot.sees(facing.reverse()) == Ground::Wall => return None,
        None => robot.back_up(),
    }
    Some(Move { from, to: place(robot), facing, turns: turns.first().copied().unwrap_or(0), dirt })
}

pub fn place(robot: &Robot) -> Cell {
    Cell::new(robot.row, robot.column)
}

pub fn compass(heading: Heading) -> &'static str {
    ["north", "east", "south", "west"][heading as usize]
}

pub fn arrow(heading: Heading) -> char {
    harness::Heading::ALL[heading as usize].arrow()
}
