//! The first idea: try each h against the definition, from the number of papers down.
//!
//! Cost: n values of h, and n papers for each. That is enough to pass.

use crate::{Answer, Input};

pub fn solve(Input { citations }: &Input) -> Answer {
    let works = |&h: &usize| citations.iter().filter(|&&cited| cited >= h).count() >= h;
    (1..=citations.len()).rev().find(works).unwrap_or(0)
}
