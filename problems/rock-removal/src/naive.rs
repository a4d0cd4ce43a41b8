//! The first idea: lay one gap after another, and try every number of rocks that it could span.
//!
//! Choices that have laid as many gaps and removed as many rocks stand at the same place, so only
//! the best of them is kept.
//!
//! Cost: n² / 2 steps for each rock that stays, which is far too many if half of them go.

use crate::{Answer, Input};

pub fn solve(Input { distance, rocks, n }: &Input) -> Answer {
    let mut places = [rocks.as_slice(), &[*distance]].concat();
    places.sort_unstable();
    // The best shortest gap so far, for each number of rocks removed.
    let mut best = places[..=*n].to_vec();
    for kept in 1..=rocks.len() - n {
        let best_with = |removed: usize| {
            let gap = |earlier: usize| places[kept + removed] - places[kept - 1 + earlier];
            (0..=removed).map(|earlier| best[earlier].min(gap(earlier))).fold(0, i32::max)
        };
        best = (0..=*n).map(best_with).collect();
    }
    best[*n]
}
