//! Mistakes that people really make.

use std::collections::VecDeque;

use harness::{Heading, Pitfall};

use crate::model::{Hammer, Walker};
use crate::{Answer, Input, NO_WALK, WallBreak, reference};

pub const ALL: &[Pitfall<WallBreak>] = &[
    Pitfall::with_variants(
        "shared-visited",
        "A walker who has already broken a wall marks cells as visited, and shuts out one who comes \
         later but can still break one. Are those two in the same state?",
        24,
        |input, order| search(input, Mistake::SharedVisited, order),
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
        |input| search(input, Mistake::EndsOnly(Hammer::Spent), 0),
    ),
    Pitfall::new(
        "breaks-as-last-resort",
        "You break a wall only when there is no other way through. A break can also be a short cut.",
        |input| match search(input, Mistake::EndsOnly(Hammer::Ready), 0) {
            NO_WALK => search(input, Mistake::EndsOnly(Hammer::Spent), 0),
            cells => cells,
        },
    ),
];

#[derive(Clone, Copy)]
enum Mistake {
    SharedVisited,
    /// A walk counts only if it ends with the hammer in this state.
    EndsOnly(Hammer),
}

fn search(Input { grid }: &Input, mistake: Mistake, order: usize) -> Answer {
    let steps = Heading::order(order).map(Heading::offset);
    let mut visited = vec![vec![[false; 2]; grid[0].len()]; grid.len()];
    let mut queue = VecDeque::from([(Walker::START, 1)]);
    while let Some((walker, length)) = queue.pop_front() {
        let (layer, may_end) = match mistake {
            Mistake::SharedVisited => (0, true),
            Mistake::EndsOnly(hammer) => (walker.hammer as usize, walker.hammer == hammer),
        };
        if may_end && walker.is_on_goal(grid) {
            return length;
        }
        if !std::mem::replace(&mut visited[walker.row][walker.column][layer], true) {
            let onward = steps.into_iter().filter_map(|step| walker.step(step, grid));
            queue.extend(onward.map(|next| (next, length + 1)));
        }
    }
    NO_WALK
}
