//! Count the kinds, and cap the count at the number of monsters to keep.
//!
//! Insight: a second monster of a kind adds nothing, so take one of each until either the kinds or
//! the places run out. Any places left over can be filled with anything.
//! Cost: one pass to build a hash set, so O(n) on average.

use std::collections::HashSet;

use crate::{Answer, Input};

/// The most kinds among half of the monsters.
pub fn solve(Input { nums }: &Input) -> Answer {
    let kinds: HashSet<&i32> = nums.iter().collect();
    let places = nums.len() / 2;
    kinds.len().min(places)
}
