//! Go through the bridges from cheap to dear, and buy each that joins two groups (Kruskal).
//!
//! Insight: some bridge must lead out of every group of islands, and the cheapest one can replace
//! any other that does. A bridge within a group only closes a cycle.
//! Cost: O(m log m) for m offers, to sort them and to find their roots.

use crate::model::Groups;
use crate::{Answer, Input};

/// The lowest total price.
pub fn solve(Input { n, costs }: &Input) -> Answer {
    let mut offers = costs.clone();
    offers.sort_by_key(|&[_, _, price]| price);
    let mut groups = Groups::new(*n);
    let mut total = 0;
    for [a, b, price] in offers {
        if groups.join(a, b) {
            total += price;
        }
    }
    total
}
