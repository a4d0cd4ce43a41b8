//! Copy each digit that differs from the last one kept.
//!
//! Insight: the end of the answer is the digit of the current run. So one comparison tells whether
//! a new run begins, and nothing has to be deleted. `Vec::dedup` does the same within one list.
//! Cost: one pass over the n digits.

use crate::{Answer, Input};

/// One digit for each run.
pub fn solve(Input { arr }: &Input) -> Answer {
    let mut kept = Vec::new();
    for &digit in arr {
        // An empty list has no last digit, so the first one always stays.
        if kept.last() != Some(&digit) {
            kept.push(digit);
        }
    }
    kept
}
