//! Take the cars in the order in which they leave, and put each camera as late as possible.
//!
//! Insight: the unseen car that leaves first needs a camera by its exit. No other unseen car has
//! left by then, so moving that camera right up to the exit can only add cars.
//! Cost: O(n log n) to sort, then one pass.

use crate::{Answer, Input};

/// The fewest cameras.
pub fn solve(Input { routes }: &Input) -> Answer {
    let mut by_exit = routes.clone();
    by_exit.sort_unstable_by_key(|&[_, exit]| exit);
    let mut cameras = Vec::new();
    for [entry, exit] in by_exit {
        // No camera is past this exit, so if any sees this car, the last one does.
        if cameras.last().is_none_or(|&camera| camera < entry) {
            cameras.push(exit);
        }
    }
    cameras.len()
}
