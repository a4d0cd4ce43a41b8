//! The lesson: state the insight here, and then the cost.

use crate::{Answer, Input};

pub fn solve(input: &Input) -> Answer {
    let mut heights = input.heights.clone();
    heights.sort_unstable();
    heights[heights.len() - 2]
}
