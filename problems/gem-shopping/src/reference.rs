//! Slide a window along the row, and keep a count of each kind inside it.
//!
//! Insight: the window's first gem is spare once another of its kind is inside, and it stays spare
//! however far the right end goes on. So the left end never has to move back.
//! Cost: each gem enters once and leaves at most once, so O(n) hash lookups.

use std::collections::{HashMap, HashSet};

use crate::{Answer, Input};

/// The ends of the leftmost of the shortest stretches that hold every kind, counted from 1.
pub fn solve(Input { gems }: &Input) -> Answer {
    let kinds = gems.iter().collect::<HashSet<_>>().len();
    // Only spare gems leave, so no count returns to 0 and the keys are the kinds in the window.
    let mut counts: HashMap<&str, usize> = HashMap::new();
    let (mut first, mut last) = (1, gems.len());
    let mut left = 0;
    for (right, gem) in gems.iter().enumerate() {
        *counts.entry(gem).or_default() += 1;
        while let Some(count @ 2..) = counts.get_mut(gems[left].as_str()) {
            *count -= 1;
            left += 1;
        }
        // Only a shorter window wins, so that the leftmost of equal ones stays.
        if counts.len() == kinds && right - left < last - first {
            (first, last) = (left + 1, right + 1);
        }
    }
    [first, last]
}
