//! Combine each pair of rows with a bitwise or, then read the bits from the left.
//!
//! Insight: "a wall on either map" is what `|` does to every binary digit at once.
//! Cost: one step for each of the n² cells.

use crate::{Answer, Input};

/// The rows of the combined map.
pub fn solve(Input { n, arr1, arr2 }: &Input) -> Answer {
    arr1.iter().zip(arr2).map(|(first, second)| draw(first | second, *n)).collect()
}

/// Asks for all n bits, highest first, so that leading zeros are drawn too.
fn draw(walls: i32, n: usize) -> String {
    (0..n).rev().map(|bit| if (walls >> bit) & 1 == 1 { '#' } else { ' ' }).collect()
}
