//! Solve the problem for every size of bag at once, adding one item at a time.
//!
//! Insight: the items already decided on matter to the others only through the room that they take.
//! So one number for each amount of room, the best value that fits, stands for all 2ᴺ subsets.
//! Cost: N·K steps, ten million at the limit, in one row of K + 1 numbers.

use crate::{Answer, Input, Item};

/// The greatest total value that fits in the bag.
pub fn solve(&Input { capacity, ref items }: &Input) -> Answer {
    // Zeros everywhere, because a load need not fill its room exactly.
    let mut best = vec![0; capacity + 1];
    for &Item { weight, value } in items {
        // Downwards, so that `best[room - weight]` is still from before this item. Upwards it might
        // hold the item already, which would then be packed again.
        for room in (weight..=capacity).rev() {
            best[room] = best[room].max(best[room - weight] + value);
        }
    }
    best[capacity]
}
