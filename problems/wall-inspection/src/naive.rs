//! The first idea: someone has to inspect the next spot clockwise, so try every friend who is free,
//! and begin from every spot in turn.
//!
//! Cost: spots × friends! complete orders, about 600,000 at the limit. This is enough to pass.

use crate::{Answer, IMPOSSIBLE, Input};

pub fn solve(Input { n, weak, dist }: &Input) -> Answer {
    let from_each_spot = weak.iter().filter_map(|first| {
        let mut ahead: Vec<i32> = weak.iter().map(|spot| (spot - first).rem_euclid(*n)).collect();
        ahead.sort_unstable();
        fewest(&ahead, &mut dist.clone())
    });
    from_each_spot.min().unwrap_or(IMPOSSIBLE)
}

/// Leaves `free` in the order in which it came.
fn fewest(unseen: &[i32], free: &mut [i32]) -> Option<Answer> {
    let Some(start) = unseen.first() else { return Some(0) };
    let with_each_friend = (0..free.len()).filter_map(|friend| {
        let seen = unseen.iter().take_while(|&spot| spot - start <= free[friend]).count();
        free.swap(0, friend);
        let others = fewest(&unseen[seen..], &mut free[1..]);
        free.swap(0, friend);
        Some(1 + others?)
    });
    with_each_friend.min()
}
