//! The first attempt: follow the statement word for word, with one call for each action.
//!
//! Cost: the calls nest as deep as the robot's run is long, which is thousands of actions in an
//! open room. A native stack holds that, but Python gives up at a depth of 1,000.

use std::collections::HashSet;
use std::hint::black_box;

use harness::{Cell, Heading};

use crate::{Answer, FLOOR, Input};

pub fn solve(Input { start, heading, room }: &Input) -> Answer {
    let mut cleaned = HashSet::new();
    act(room, *start, Heading::ALL[*heading], &mut cleaned);
    cleaned.len()
}

fn act(room: &[Vec<u8>], cell: Cell, heading: Heading, cleaned: &mut HashSet<Cell>) {
    cleaned.insert(cell);
    let floor = |way| {
        cell.step(way, room.len(), room[0].len()).filter(|to| room[to.row][to.column] == FLOOR)
    };
    let dirt = |way| floor(way).filter(|to| !cleaned.contains(to));

    if Heading::ALL.into_iter().any(|way| dirt(way).is_some()) {
        let left = heading.turn_left();
        act(room, dirt(left).unwrap_or(cell), left, cleaned);
    } else if let Some(behind) = floor(heading.reverse()) {
        act(room, behind, heading, cleaned);
    }
    // Work after the call keeps the optimiser from turning this recursion into a loop.
    black_box(cell);
}
