//! Breadth-first search over two copies of the maze: before the break, and after it.
//!
//! Insight: all that matters about a walk is where it ends and whether it has broken its wall.
//! Those two are kept apart, because a walker who comes later with the hammer still in hand may
//! pass a wall that stops the earlier one. Which wall was broken does not matter, since a shortest
//! walk never returns to it.
//! Cost: each of the 2·N·M states is queued at most once.

use std::collections::VecDeque;

use crate::model::{NO_WALK, Walker};
use crate::{Answer, Input};

/// What a step up, right, down or left adds to the row and to the column.
const STEPS: [(isize, isize); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

/// The number of cells on a shortest walk, with a break or without.
pub fn solve(Input { grid }: &Input) -> Answer {
    // Each cell has two marks, one for each state of the hammer.
    let mut seen = vec![vec![[false; 2]; grid[0].len()]; grid.len()];
    seen[0][0][Walker::START.hammer as usize] = true;
    let mut queue = VecDeque::from([(Walker::START, 1)]);
    while let Some((walker, length)) = queue.pop_front() {
        // Asked on leaving the queue, because the start may be the goal.
        if walker.is_on_goal(grid) {
            return length;
        }
        for step in STEPS {
            let Some(next) = walker.step(step, grid) else { continue };
            let is_seen = &mut seen[next.row][next.column][next.hammer as usize];
            if !*is_seen {
                *is_seen = true;
                queue.push_back((next, length + 1));
            }
        }
    }
    NO_WALK
}
