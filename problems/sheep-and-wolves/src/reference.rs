//! Search the sets of nodes that can be taken, not the walks that take them.
//!
//! Insight: walking back over taken nodes is free, so neither your place nor the order so far
//! matters. The set alone gives the sheep, the wolves and the nodes that may come next.
//! Cost: each set is visited once and tries every edge. There are at most 2ⁿ⁻¹ sets.

use crate::{Answer, Input};

/// Bit `i` stands for node `i`.
type Nodes = usize;

const ROOT: Nodes = 1;

/// The most sheep in any set that can be reached safely.
pub fn solve(Input { info, edges }: &Input) -> Answer {
    let all_sheep: Nodes =
        (0..info.len()).filter(|&node| info[node] == 0).map(|node| 1 << node).sum();
    let sheep = |taken: Nodes| (taken & all_sheep).count_ones();
    let wolves = |taken: Nodes| (taken & !all_sheep).count_ones();

    let mut seen = vec![false; 1 << info.len()];
    seen[ROOT] = true;
    let mut pending = vec![ROOT];
    let mut most = 0;
    while let Some(taken) = pending.pop() {
        most = most.max(sheep(taken));
        for edge in edges.iter().filter(|edge| taken & (1 << edge[0]) != 0) {
            // If the child is taken already, this is the same set, which has been seen.
            let larger = taken | (1 << edge[1]);
            if !seen[larger] && sheep(larger) > wolves(larger) {
                seen[larger] = true;
                pending.push(larger);
            }
        }
    }
    most as usize
}
