//! The first idea: try every rectangle that has the right area, and count its ring.
//!
//! Cost: up to brown + yellow divisions, about a million and a half at the limit.

use crate::{Answer, Input};

pub fn solve(&Input { brown, yellow }: &Input) -> Answer {
    let area = brown + yellow;
    for width in (1..=area).rev().filter(|width| area % width == 0) {
        let height = area / width;
        if 2 * width + 2 * (height - 2) == brown {
            return vec![width, height];
        }
    }
    unreachable!("the limits promise a carpet")
}
