//! Look up the beginnings of each number in a set of all the numbers.
//!
//! Insight: a number could be compared with a million others, but it has at most 19 shorter
//! beginnings. So ask whether each of those is in the book, which a hash set answers at once.
//! Cost: fewer than L look-ups for each of n numbers of up to L digits, so O(n·L²) on average.

use std::collections::HashSet;

use crate::{Answer, Input};

/// Whether no number begins with another.
pub fn solve(Input { phone_book }: &Input) -> Answer {
    // Filled before the first look-up, since the shorter number may come later in the book.
    let listed: HashSet<&str> = phone_book.iter().map(String::as_str).collect();
    // The whole number is left out, or it would find itself.
    let clashes = |number: &String| (1..number.len()).any(|end| listed.contains(&number[..end]));
    !phone_book.iter().any(clashes)
}
