//! The first recursion: a path arrives at an entry from one of the two above it, so try both.
//!
//! Cost: n rows have 2ⁿ⁻¹ paths. Remembering each entry's result makes it O(n²), which is enough to
//! pass.

use crate::{Answer, Input};

pub fn solve(Input { triangle }: &Input) -> Answer {
    let mut known = vec![vec![None; triangle.len()]; triangle.len()];
    let bottom = triangle.len() - 1;
    let sums = (0..=bottom).map(|index| best_to(triangle, bottom, index, &mut known));
    sums.max().expect("a row has an entry")
}

/// The largest sum on a path from the top to this entry.
fn best_to(triangle: &[Vec<i32>], row: usize, index: usize, known: &mut [Vec<Option<i32>>]) -> i32 {
    if let Some(sum) = known[row][index] {
        return sum;
    }
    let from_left = (index > 0).then(|| best_to(triangle, row - 1, index - 1, known));
    let from_right = (index < row).then(|| best_to(triangle, row - 1, index, known));
    // Only the top has neither.
    let sum = triangle[row][index] + from_left.max(from_right).unwrap_or(0);
    known[row][index] = Some(sum);
    sum
}
