//! Mistakes that people really make.

use std::collections::{HashSet, VecDeque};

use harness::{Cell, Heading, Pitfall};

use crate::reference::{self, Hammer, Walker, flood};
use crate::{Answer, Input, NO_WALK, WallBreak};

pub const ALL: &[Pitfall<WallBreak>] = &[
    Pitfall::with_variants(
        "shared-visited",
        "A walker who has already broken a wall marks cells as visited, and shuts out one who comes \
         later but can still break one. Are those two in the same state?",
        24,
        share_visited,
    ),
    Pitfall::new(
        "single-cell",
        "You look for the goal only when you step onto a cell. What if you are on it from the start?",
        |input| match reference::solve(input) {
            1 => NO_WALK,
            cells => cells,
        },
    ),
    Pitfall::new(
        "must-break",
        "You count only the walks that break a wall. The statement allows one break, but does not \
         demand it.",
        |input| arrival(input, Hammer::Spent),
    ),
    Pitfall::new(
        "breaks-as-last-resort",
        "You break a wall only when there is no other way through. A break can also be a short cut.",
        |input| match arrival(input, Hammer::Ready) {
            NO_WALK => arrival(input, Hammer::Spent),
            cells => cells,
        },
    ),
];

/// The length of a shortest walk that ends on the goal with the hammer in this state.
fn arrival(Input { grid }: &Input, hammer: Hammer) -> Answer {
    flood(grid)[grid.len() - 1][grid[0].len() - 1][hammer as usize].unwrap_or(NO_WALK)
}

fn share_visited(Input { grid }: &Input, order: usize) -> Answer {
    let goal = Cell::new(grid.len() - 1, grid[0].len() - 1);
    let mut visited = HashSet::from([Walker::START.cell]);
    let mut queue = VecDeque::from([(Walker::START, 1)]);
    while let Some((walker, length)) = queue.pop_front() {
        if walker.cell == goal {
            return length;
        }
        let steps = Heading::order(order).into_iter().filter_map(|way| walker.step(way, grid));
        queue.extend(steps.filter(|next| visited.insert(next.cell)).map(|next| (next, length + 1)));
    }
    NO_WALK
}
