//! The first idea: try every parting place, and work out each of its three rides from scratch by
//! going over all the roads again and again (Bellman–Ford).
//!
//! Cost: 3·n rides of n rounds each: O(n² · roads), or nearly five billion steps at the limits.

use crate::{Answer, HIGHEST_FARE, Input};

pub fn solve(input @ &Input { n, s, a, b, .. }: &Input) -> Answer {
    let total = |place| ride(input, s, place) + ride(input, place, a) + ride(input, place, b);
    (1..=n).map(total).min().expect("there are at least three places")
}

fn ride(Input { n, fares, .. }: &Input, from: usize, to: usize) -> usize {
    // A cheapest route has fewer than n roads, so this is more than any two of them cost.
    let out_of_reach = 2 * n * HIGHEST_FARE;
    let mut costs = vec![out_of_reach; n + 1];
    costs[from] = 0;
    for _ in 1..*n {
        for &[c, d, fare] in fares {
            costs[d] = costs[d].min(costs[c] + fare);
            costs[c] = costs[c].min(costs[d] + fare);
        }
    }
    costs[to]
}
