//! Binary-search the shortest gap, counting the rocks that each candidate needs removed.
//!
//! Insight: for a given gap it is best to keep the nearest rock that may stay, as that leaves the
//! most room for the rest. A wider gap never needs fewer removals, so we can search for the widest.
//! Cost: a sort of the m rocks, then about log₂(distance) passes over them.

use crate::{Answer, Input};

/// The most that the shortest gap can be.
pub fn solve(Input { distance, rocks, n }: &Input) -> Answer {
    let mut stops = rocks.clone();
    stops.sort_unstable();
    stops.push(*distance);
    // The positions differ, so 1 is always possible. No gap is longer than the whole way.
    let mut possible = 1;
    let mut too_wide = distance + 1;
    while too_wide - possible > 1 {
        let gap = possible + (too_wide - possible) / 2;
        // Fewer than n will do, because removing more rocks shortens no gap.
        if removals(&stops, gap) <= *n {
            possible = gap;
        } else {
            too_wide = gap;
        }
    }
    possible
}

/// The fewest rocks that must go for every gap to be at least `gap`.
fn removals(stops: &[i32], gap: i32) -> usize {
    let mut removed = 0;
    let mut last_kept = 0;
    for &stop in stops {
        if stop - last_kept < gap {
            // The goal cannot go, but the last rock kept can go in its place at the same cost.
            removed += 1;
        } else {
            last_kept = stop;
        }
    }
    removed
}
