//! What may set a failing maze apart.

use std::collections::{HashSet, VecDeque};

use harness::{Heading, Trait};

use crate::model::{Hammer, NO_WALK, Walker};
use crate::{Answer, Input};

pub const ALL: &[Trait<Input, Answer>] = &[
    Trait::new(
        "only-by-breaking",
        "the goal can be reached, but only by breaking a wall",
        |input, &cells| cells != NO_WALK && shortest(input, Hammer::Ready).is_none(),
    ),
    Trait::new("break-is-best", "the shortest walk has to break a wall", |input, &cells| {
        cells != NO_WALK && shortest(input, Hammer::Ready) != Some(cells)
    }),
    Trait::new(
        "break-is-no-help",
        "the shortest walk has to leave every wall standing",
        |input, &cells| cells != NO_WALK && shortest(input, Hammer::Spent) != Some(cells),
    ),
];

/// The number of cells on a shortest walk that arrives with the hammer in this state.
fn shortest(Input { grid }: &Input, hammer: Hammer) -> Option<Answer> {
    let mut seen = HashSet::new();
    let mut queue = VecDeque::from([(Walker::START, 1)]);
    while let Some((walker, cells)) = queue.pop_front() {
        if walker.is_on_goal(grid) && walker.hammer == hammer {
            return Some(cells);
        }
        if seen.insert((walker.row, walker.column, walker.hammer as usize)) {
            let onward = Heading::ALL.into_iter().filter_map(|way| walker.step(way.offset(), grid));
            queue.extend(onward.map(|next| (next, cells + 1)));
        }
    }
    None
}
