//! The first idea: start on island 0, and keep buying the cheapest bridge to a new island.
//!
//! Cost: each of the n - 1 purchases scans all m offers, which is enough to pass.

use crate::{Answer, Input};

pub fn solve(Input { n, costs }: &Input) -> Answer {
    let mut reached = vec![false; *n];
    reached[0] = true;
    let mut total = 0;
    loop {
        let outward = costs.iter().filter(|&&[a, b, _]| reached[a] != reached[b]);
        let Some(&[a, b, price]) = outward.min_by_key(|bridge| bridge[2]) else { return total };
        reached[a] = true;
        reached[b] = true;
        total += price;
    }
}
