//! Spread out from node 1 one layer at a time, and count the last layer.
//!
//! Insight: the nodes at distance d + 1 are the unseen neighbours of those at distance d. So a
//! breadth-first search needs no distances at all: its last layer holds the farthest nodes.
//! Cost: n + the number of edges, since each node's list of neighbours is read once.

use crate::{Answer, Input};

/// How many nodes have the greatest distance from node 1.
pub fn solve(Input { n, edge }: &Input) -> Answer {
    // Lists of neighbours, since a matrix would have 400 million entries.
    let mut neighbours = vec![Vec::new(); n + 1];
    for ends in edge {
        neighbours[ends[0]].push(ends[1]);
        neighbours[ends[1]].push(ends[0]);
    }

    let mut seen = vec![false; n + 1];
    seen[1] = true;
    let mut layer = vec![1];
    loop {
        let mut next = Vec::new();
        for &neighbour in layer.iter().flat_map(|&node| &neighbours[node]) {
            // Marked at once, or another node of this layer would add it again.
            if !seen[neighbour] {
                seen[neighbour] = true;
                next.push(neighbour);
            }
        }
        if next.is_empty() {
            return layer.len();
        }
        layer = next;
    }
}
