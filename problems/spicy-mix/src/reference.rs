//! Keep the dishes in a min-heap, and mix until its top is hot enough.
//!
//! Insight: a mix needs only the two mildest dishes, and if the mildest is hot enough then all are.
//! A heap keeps the mildest at hand without putting the rest in order.
//! Cost: each mix leaves one dish fewer, so there are under n mixes, of O(log n) each.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::{Answer, Input};

/// The number of mixes, or -1 if the last dish is still too mild.
pub fn solve(Input { scoville, k }: &Input) -> Answer {
    // `BinaryHeap` gives the largest first, so the heats go in reversed. They are 64 bits wide
    // because a mix of two dishes below a billion can pass 2³¹.
    let mut dishes: BinaryHeap<Reverse<i64>> = scoville.iter().copied().map(Reverse).collect();
    let mut mixes = 0;
    while let Some(Reverse(mildest)) = dishes.pop() {
        if mildest >= *k {
            return mixes;
        }
        let Some(Reverse(second)) = dishes.pop() else { break };
        dishes.push(Reverse(mildest + 2 * second));
        mixes += 1;
    }
    -1
}
