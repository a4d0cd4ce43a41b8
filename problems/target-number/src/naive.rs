//! The first idea: try both signs on the first number, and recurse on the rest.
//!
//! Cost: 2ⁿ choices of signs. That is about a million at the limit, so this is enough to pass.

use crate::{Answer, Input};

pub fn solve(Input { numbers, target }: &Input) -> Answer {
    ways(numbers, *target)
}

fn ways(numbers: &[i32], target: i32) -> Answer {
    match numbers {
        [] => Answer::from(target == 0),
        [first, rest @ ..] => ways(rest, target - first) + ways(rest, target + first),
    }
}
