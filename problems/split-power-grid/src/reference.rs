//! Hang the tree from tower 1, and count the towers below each wire.
//!
//! Insight: cutting the wire above a tower parts that tower's subtree from all the rest. So one
//! search that returns the size of each subtree has tried every cut.
//! Cost: each tower and each wire is visited a fixed number of times.

use crate::{Answer, Input};

/// The least difference between the two groups.
pub fn solve(Input { n, wires }: &Input) -> Answer {
    let mut neighbours = vec![Vec::new(); n + 1];
    for &[v1, v2] in wires {
        // The lower number is not always the one nearer to tower 1.
        neighbours[v1].push(v2);
        neighbours[v2].push(v1);
    }
    let mut cut_off = Vec::new();
    subtree_size(1, None, &neighbours, &mut cut_off);
    cut_off.into_iter().map(|size| size.abs_diff(n - size)).min().expect("there is a wire")
}

/// Also adds to `cut_off` the size of the subtree under each wire below `tower`.
fn subtree_size(
    tower: usize,
    parent: Option<usize>,
    neighbours: &[Vec<usize>],
    cut_off: &mut Vec<usize>,
) -> usize {
    let mut size = 1;
    // A tree has no loops, so the only way back to a counted tower is through the parent.
    for &child in neighbours[tower].iter().filter(|&&next| Some(next) != parent) {
        let below = subtree_size(child, Some(tower), neighbours, cut_off);
        cut_off.push(below);
        size += below;
    }
    size
}
