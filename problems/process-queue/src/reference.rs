//! Turn a queue of the original indices, as the rule says.
//!
//! Insight: priorities run from the highest down, so sorting them tells which priority has each
//! turn. Only the queue can tell which process of that priority it is.
//! Cost: a sort, then at most one round of the queue for each of the 9 priorities.

use std::collections::VecDeque;

use crate::{Answer, Input};

/// The turn of the process that starts at `location`.
pub fn solve(Input { priorities, location }: &Input) -> Answer {
    // Priorities may be equal, so a process is known by its original index.
    let mut queue: VecDeque<usize> = (0..priorities.len()).collect();
    let mut sorted = priorities.clone();
    sorted.sort_unstable();
    let mut turn = 0;
    while let Some(highest) = sorted.pop() {
        while priorities[queue[0]] < highest {
            queue.rotate_left(1);
        }
        turn += 1;
        if queue.pop_front() == Some(*location) {
            break;
        }
    }
    turn
}
