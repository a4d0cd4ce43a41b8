//! Sort the numbers by which of two makes more when it goes first.
//!
//! Insight: if ab is less than ba, swapping those neighbours makes the whole number larger. The
//! test is the same as comparing aaa… with bbb…, so it is a true order, and sorting by it is best.
//! Cost: O(n log n) comparisons of at most eight digits.

use crate::{Answer, Input};

/// The digits of the largest number.
pub fn solve(Input { numbers }: &Input) -> Answer {
    let mut pieces: Vec<String> = numbers.iter().map(u32::to_string).collect();
    // Both ways round are equally long, so they compare as text just as they do as numbers.
    pieces.sort_unstable_by(|a, b| b.bytes().chain(a.bytes()).cmp(a.bytes().chain(b.bytes())));
    // A zero comes first only if there is nothing else.
    if pieces[0] == "0" { "0".to_owned() } else { pieces.concat() }
}
