//! The first idea: give the heaviest person the partner who fills the boat best, and repeat.
//!
//! Cost: O(n²), since each removal shifts the rest of the list. Shifting is quick enough to pass.

use crate::{Answer, Input};

pub fn solve(Input { people, limit }: &Input) -> Answer {
    let mut waiting = people.clone();
    waiting.sort_unstable();
    let mut boats = 0;
    while let Some(heaviest) = waiting.pop() {
        let fitting = waiting.partition_point(|weight| heaviest + weight <= *limit);
        if fitting > 0 {
            waiting.remove(fitting - 1);
        }
        boats += 1;
    }
    boats
}
