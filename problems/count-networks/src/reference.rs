//! Start a search at every computer that no earlier search has reached, and count the starts.
//!
//! Insight: a search that follows every link marks one whole network and nothing else. So a
//! computer that is still unmarked when its turn comes is the first of a new network.
//! Cost: each computer's row is read once, so n² steps.

use crate::{Answer, Input};

/// The number of networks.
pub fn solve(Input { n, computers }: &Input) -> Answer {
    let mut seen = vec![false; *n];
    let mut networks = 0;
    for first in 0..*n {
        if !seen[first] {
            networks += 1;
            mark_network(computers, first, &mut seen);
        }
    }
    networks
}

fn mark_network(computers: &[Vec<u8>], computer: usize, seen: &mut [bool]) {
    seen[computer] = true;
    // The whole row, because the only way to a computer may be from one with a higher number.
    for (other, &link) in computers[computer].iter().enumerate() {
        if link == 1 && !seen[other] {
            mark_network(computers, other, seen);
        }
    }
}
