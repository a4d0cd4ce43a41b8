//! Keep the digits on a stack, and let each new one push out the smaller ones before it.
//!
//! Insight: an earlier place outweighs all the later ones, so the best digit to erase is the first
//! that has a greater one after it. The digits before it never rise, and need no second scan.
//! Cost: O(n), since each digit is pushed once and popped at most once.

use crate::{Answer, Input};

/// The greatest number that is `k` digits shorter.
pub fn solve(Input { number, k }: &Input) -> Answer {
    let mut kept = String::with_capacity(number.len());
    let mut owed = *k;
    for digit in number.chars() {
        // An equal digit stays: erasing it would gain nothing.
        while owed > 0 && kept.ends_with(|last| last < digit) {
            kept.pop();
            owed -= 1;
        }
        kept.push(digit);
    }
    // If erasures are still owed, the kept digits never rise, so the last ones are worth least.
    kept.truncate(kept.len() - owed);
    kept
}
