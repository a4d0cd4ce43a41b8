//! The lesson: state the insight here, and then the cost.

use crate::{Answer, Input};

pub fn solve(input: &Input) -> Answer {
    input.numbers.iter().sum()
}
