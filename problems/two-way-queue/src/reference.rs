//! Keep a sorted map from each value to its number of copies.
//!
//! Insight: a heap has only one end within reach, but a search tree has both. It holds each key
//! once, so the copies are counted, and a key leaves only with its last copy.
//! Cost: O(log n) for each of the n operations.

use std::collections::BTreeMap;

use crate::{Answer, Input};

/// The largest and the smallest value that are left, or two zeros.
pub fn solve(Input { operations }: &Input) -> Answer {
    let mut copies: BTreeMap<i32, usize> = BTreeMap::new();
    for operation in operations {
        if let Some(number) = operation.strip_prefix("I ") {
            // As text, "9" would be larger than "10".
            let value = number.parse().expect("an integer follows the letter");
            *copies.entry(value).or_default() += 1;
            continue;
        }
        let end = if operation == "D 1" { copies.last_entry() } else { copies.first_entry() };
        if let Some(mut end) = end {
            *end.get_mut() -= 1;
            if *end.get() == 0 {
                end.remove();
            }
        }
    }
    match (copies.keys().next_back(), copies.keys().next()) {
        (Some(&largest), Some(&smallest)) => vec![largest, smallest],
        _ => vec![0, 0],
    }
}
