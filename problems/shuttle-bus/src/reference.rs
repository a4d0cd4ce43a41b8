//! Let the others board without you, then look at the last bus.
//!
//! Insight: you change nothing for those ahead of you, and no bus lets you come later than the last
//! one does. If it has a free seat, come when it does. If not, get ahead of its last passenger.
//! Cost: one sort of the timetable, then at most n·m people board.

use crate::model::{buses, clock, queue};
use crate::{Answer, Input};

/// The latest time to join the queue.
pub fn solve(input: &Input) -> Answer {
    let last = buses(input, &queue(input)).pop().expect("there is at least one bus");
    clock(last.last_chance(input.m))
}
