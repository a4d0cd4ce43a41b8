//! Find the day on which each feature is finished, then group the features from the front.
//!
//! Insight: a feature goes out on the day of the slowest feature up to and including it. So a new
//! release begins only at a feature that takes longer than all before it.
//! Cost: O(n), for one pass over the features.

use crate::{Answer, Input};

/// How many features each release holds.
pub fn solve(Input { progresses, speeds }: &Input) -> Answer {
    let mut releases = Vec::new();
    let mut release_day = 0;
    for (progress, speed) in progresses.iter().zip(speeds) {
        // Rounded up, because the least work that is left takes another day.
        let day = (100 - progress + speed - 1) / speed;
        match releases.last_mut() {
            Some(features) if day <= release_day => *features += 1,
            _ => {
                release_day = day;
                releases.push(1);
            }
        }
    }
    releases
}
