//! Multiply the choices that the categories give.
//!
//! Insight: once skipping a category counts as one of its choices, every outfit makes exactly one
//! choice in every category, and the choices are independent. So their numbers multiply.
//! Cost: one pass to count the items of each category, so O(n) on average.

use std::collections::HashMap;

use crate::{Answer, Input};

/// The number of outfits with at least one item.
pub fn solve(Input { clothes }: &Input) -> Answer {
    let mut counts: HashMap<&str, Answer> = HashMap::new();
    for item in clothes {
        let category = &item[1];
        *counts.entry(category).or_default() += 1;
    }
    // The extra choice is to skip the category.
    let outfits: Answer = counts.values().map(|count| count + 1).product();
    // Skipping them all is no outfit.
    outfits - 1
}
