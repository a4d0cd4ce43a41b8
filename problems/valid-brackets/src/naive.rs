//! The first idea: erase neighbouring pairs until there are none, and see if anything is left.
//!
//! Cost: one pass over the string for each level of nesting, so up to n² / 4 steps.

use crate::{Answer, Input};

pub fn solve(Input { s }: &Input) -> Answer {
    let mut rest = s.clone();
    while rest.contains("()") {
        rest = rest.replace("()", "");
    }
    rest.is_empty()
}
