//! The first idea: sort the dishes again before every mix.
//!
//! Cost: up to n sorts, each of which looks at every dish. That is O(n²) at best.

use crate::{Answer, Input};

pub fn solve(Input { scoville, k }: &Input) -> Answer {
    let mut dishes = scoville.clone();
    let mut mixes = 0;
    while dishes.iter().any(|heat| heat < k) {
        dishes.sort();
        let [mildest, second, ..] = dishes[..] else { return -1 };
        dishes.drain(..2);
        dishes.push(mildest + 2 * second);
        mixes += 1;
    }
    mixes
}
