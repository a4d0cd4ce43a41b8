//! The first idea: walk past the monsters, and keep each one of a new kind while there is room.
//!
//! Cost: each monster is compared with all those kept. That is O(n²), which is enough to pass.

use crate::{Answer, Input};

pub fn solve(Input { nums }: &Input) -> Answer {
    let mut kept = Vec::new();
    for &kind in nums {
        if 2 * kept.len() < nums.len() && !kept.contains(&kind) {
            kept.push(kind);
        }
    }
    kept.len()
}
