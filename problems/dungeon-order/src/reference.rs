//! Try every open dungeon as the next one, and undo the choice afterwards.
//!
//! Insight: entering whatever is open, in some sorted order, can spend stamina that two other
//! dungeons needed. With at most 8 dungeons no rule is needed, because every order can be tried.
//! Cost: fewer than 3·n! calls, or 109,601 at the limit, each of which looks at n dungeons.

use crate::{Answer, Input};

/// The most dungeons that can be run.
pub fn solve(Input { k, dungeons }: &Input) -> Answer {
    most_from(*k, dungeons, &mut vec![false; dungeons.len()])
}

/// The most of the dungeons not yet `done` that can be run on this stamina.
fn most_from(stamina: i32, dungeons: &[[i32; 2]], done: &mut [bool]) -> Answer {
    // Stopping here is always allowed.
    let mut most = 0;
    for (index, &[threshold, cost]) in dungeons.iter().enumerate() {
        if !done[index] && stamina >= threshold {
            done[index] = true;
            most = most.max(1 + most_from(stamina - cost, dungeons, done));
            // Other orders may run this dungeon later.
            done[index] = false;
        }
    }
    most
}
