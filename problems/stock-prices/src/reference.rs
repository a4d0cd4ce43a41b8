//! Keep a stack of the seconds that are still waiting for a lower price.
//!
//! Insight: the waiting prices never fall from the bottom of the stack to its top. So the seconds
//! that a new price settles are all together at the top.
//! Cost: each of the n seconds is pushed once and popped at most once.

use crate::{Answer, Input};

/// How many seconds each price holds.
pub fn solve(Input { prices }: &Input) -> Answer {
    // Unless a lower price comes, each holds until the last second.
    let mut held: Vec<usize> = (0..prices.len()).rev().collect();
    let mut waiting: Vec<usize> = Vec::new();
    for (now, &price) in prices.iter().enumerate() {
        // An equal price is no fall, so its second goes on waiting.
        while let Some(since) = waiting.pop_if(|since| prices[*since] > price) {
            held[since] = now - since;
        }
        waiting.push(now);
    }
    held
}
