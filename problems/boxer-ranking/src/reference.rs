//! Work out every result that follows from a chain of results (Floyd–Warshall), then count.
//!
//! Insight: a place is certain exactly when each other boxer is known to be above or below it. Once
//! a boxer has been the middle one, every chain through him and the earlier middles is known.
//! Cost: O(n³), for n middle boxers and n² pairs.

use crate::model::Table;
use crate::{Answer, Input};

/// How many boxers have a certain place.
pub fn solve(input: &Input) -> Answer {
    let mut table = Table::new(input);
    // The middle boxer must be the outermost loop, or a long chain can be missed.
    for middle in 1..=input.n {
        table.infer_through(middle);
    }
    table.certain().count()
}
