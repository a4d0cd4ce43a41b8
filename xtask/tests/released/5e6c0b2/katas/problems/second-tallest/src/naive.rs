//! The first idea: plainly right, even if it is too slow or too deep for the largest inputs.

use crate::{Answer, Input};

pub fn solve(input: &Input) -> Answer {
    let heights = &input.heights;
    let pairs = (0..heights.len()).flat_map(|b| (0..b).map(move |a| heights[a].min(heights[b])));
    pairs.max().expect("there are two trees")
}
