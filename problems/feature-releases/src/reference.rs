//! Find the day on which each feature is finished, then group the features from the front.
//!
//! Insight: a feature goes out on the day of the slowest feature up to and including it. So a new
//! release begins only at a feature that takes longer than all before it.
//! Cost: one pass over the n features.

use crate::model::finishing_days;
use crate::{Answer, Input};

/// How many features each release holds.
pub fn solve(input: &Input) -> Answer {
    let mut releases = Vec::new();
    let mut release_day = 0;
    for day in finishing_days(input) {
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
