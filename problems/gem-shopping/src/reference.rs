//! Slide a window along the row, and keep a count of each kind inside it.
//!
//! Insight: the window's first gem is spare once another of its kind is inside, and it stays spare
//! however far the right end goes on. So the left end never has to move back.
//! Cost: each gem enters once and leaves at most once, so O(n) hash lookups.

use std::collections::{HashMap, HashSet};

use crate::{Answer, Input};

/// The leftmost of the shortest stretches that hold every kind.
pub fn solve(input: &Input) -> Answer {
    // Of equal minima, `min_by_key` returns the first.
    let shortest = complete_windows(input).into_iter().min_by_key(|[first, last]| last - first);
    shortest.expect("the whole row holds every kind")
}

/// For each right end in turn, the shortest stretch that ends there and holds every kind, if any.
pub(crate) fn complete_windows(Input { gems }: &Input) -> Vec<Answer> {
    let kinds = gems.iter().collect::<HashSet<_>>().len();
    // Only spare gems leave, so no count returns to 0 and the keys are the kinds in the window.
    let mut counts: HashMap<&str, usize> = HashMap::new();
    let mut windows = Vec::new();
    let mut left = 0;
    for (right, gem) in gems.iter().enumerate() {
        *counts.entry(gem).or_default() += 1;
        while let Some(count @ 2..) = counts.get_mut(gems[left].as_str()) {
            *count -= 1;
            left += 1;
        }
        if counts.len() == kinds {
            windows.push([left + 1, right + 1]);
        }
    }
    windows
}
