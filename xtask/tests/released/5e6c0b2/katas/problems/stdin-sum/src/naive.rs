//! The first idea: plainly right, even if it is too slow or too deep for the largest inputs.

use crate::{Answer, Input};

pub fn solve(input: &Input) -> Answer {
    input.numbers.iter().rev().sum()
}
