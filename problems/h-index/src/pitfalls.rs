//! Mistakes that people really make.

use std::cmp::Reverse;

use harness::Pitfall;

use crate::{HIndex, Input, reference};

pub const ALL: &[Pitfall<HIndex>] = &[
    Pitfall::new(
        "listed-values-only",
        "You try only the entries themselves as h. What is the h-index of [10, 10]?",
        |input: &Input| {
            let h = reference::solve(input);
            input.citations.iter().copied().filter(|&cited| cited <= h).max().unwrap_or(0)
        },
    ),
    Pitfall::new(
        "falls-off-end",
        "You look for the first paper with too few citations. What do you return if there is none?",
        |input: &Input| match reference::solve(input) {
            h if h == input.citations.len() => 0,
            h => h,
        },
    ),
    Pitfall::new(
        "strictly-more",
        "You count only papers with more than h citations. Does one with exactly h count?",
        |Input { citations }| {
            let citations = citations.iter().map(|cited| cited.saturating_sub(1)).collect();
            reference::solve(&Input { citations })
        },
    ),
    Pitfall::new(
        "text-sort",
        "You sort the citations as text, as JavaScript's sort does unless it is given a \
         comparison. Which comes first then, 9 or 10?",
        |Input { citations }| {
            let mut ranked = citations.clone();
            ranked.sort_by_cached_key(|cited| Reverse(cited.to_string()));
            (0..ranked.len()).find(|&index| ranked[index] <= index).unwrap_or(ranked.len())
        },
    ),
];
