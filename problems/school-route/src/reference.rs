//! Count the routes to every cell, row by row.
//!
//! Insight: a route enters a cell either from above or from the left, never both, so the cell's
//! count is the sum of those two. A remainder of a sum depends only on the remainders of its parts,
//! so every count can be reduced at once and none grows large.
//! Cost: m·n cells, each with one addition and a look through at most ten puddles.

use crate::{Answer, Input};

const MODULUS: Answer = 1_000_000_007;

/// The number of routes from home to school, modulo 1,000,000,007.
pub fn solve(&Input { m, n, ref puddles }: &Input) -> Answer {
    // The table is indexed `[y][x]`, although a puddle is written `[x, y]`.
    // Row 0 and column 0 stay at 0, so the edges of the town need no rule of their own.
    let mut routes = vec![vec![0; m + 1]; n + 1];
    for y in 1..=n {
        for x in 1..=m {
            routes[y][x] = match [x, y] {
                [1, 1] => 1,
                cell if puddles.contains(&cell) => 0,
                _ => (routes[y - 1][x] + routes[y][x - 1]) % MODULUS,
            };
        }
    }
    routes[n][m]
}
