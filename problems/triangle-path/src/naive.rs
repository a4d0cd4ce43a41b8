//! The first idea: follow every path from the top, and turn back where one has already arrived
//! with at least as much.
//!
//! Without turning back, n rows have 2ⁿ⁻¹ paths. Going on with the shallowest and richest path
//! first means that only one ever goes on from each entry.
//!
//! Cost: two pushes onto a heap for each entry, so about n² log n. That is enough to pass.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::{Answer, Input};

/// The order of the fields is the order in which paths are taken up.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Path {
    row: Reverse<usize>,
    sum: i32,
    index: usize,
}

pub fn solve(Input { triangle }: &Input) -> Answer {
    let mut reached = vec![vec![false; triangle.len()]; triangle.len()];
    let mut paths = BinaryHeap::from([Path { row: Reverse(0), sum: triangle[0][0], index: 0 }]);
    loop {
        let Path { row: Reverse(row), sum, index } =
            paths.pop().expect("a path reaches the bottom");
        let Some(below) = triangle.get(row + 1) else { return sum };
        if !std::mem::replace(&mut reached[row][index], true) {
            let step = |index| Path { row: Reverse(row + 1), sum: sum + below[index], index };
            paths.extend([index, index + 1].map(step));
        }
    }
}
