//! Work upwards from the bottom row, finding the best sum from each entry down.
//!
//! Insight: the best way down from an entry does not depend on how a path got there. And every
//! entry above the bottom has two below it, so working upwards needs no special case for the edges.
//! Cost: each of the n(n + 1) / 2 entries of n rows is visited once, and one row of sums is kept.

use crate::{Answer, Input};

/// The largest sum on a path from the top to the bottom.
pub fn solve(Input { triangle }: &Input) -> Answer {
    // Below the bottom row there is nothing left to gain.
    let mut best = vec![0; triangle.len() + 1];
    for row in triangle.iter().rev() {
        // From left to right, so both sums that are read still belong to the row below.
        for (index, entry) in row.iter().enumerate() {
            best[index] = entry + best[index].max(best[index + 1]);
        }
    }
    best[0]
}
