//! Search for the answer itself, by halving a range of minutes.
//!
//! Insight: planning the queue is hard, but checking a deadline is easy, since every desk simply
//! works without a break. And once a deadline is enough, so is every later one. The minutes read
//! no, no, …, no, yes, yes, …, and the answer is the first yes.
//! Cost: at most 60 halvings of 10¹⁸ minutes, each with one division a desk.

use crate::{Answer, Input};

/// The first minute by which `n` travellers can be through.
pub fn solve(Input { n, times }: &Input) -> Answer {
    let quickest = times.iter().min().expect("there is a desk");
    // These names stay true throughout, which settles every "+ 1 or not?" of a binary search.
    // The quickest desk could serve everyone alone.
    let (mut too_early, mut enough) = (0, quickest * n);
    while enough - too_early > 1 {
        let minute = u64::midpoint(too_early, enough);
        // Exactly n is no reason to stop: the last of them may have left some minutes ago.
        if served_by(minute, times) >= *n {
            enough = minute;
        } else {
            too_early = minute;
        }
    }
    enough
}

/// Within the range searched no desk serves more than n, so the sum stays under 10¹⁴.
fn served_by(minute: u64, times: &[u64]) -> u64 {
    times.iter().map(|time| minute / time).sum()
}
