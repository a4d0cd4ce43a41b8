//! The first idea: let the clock tick, and search all the jobs whenever the disk is free.
//!
//! Cost: a tick for each unit of time, and a search of n jobs for each start and each idle tick.
//! That is about a million steps at the limit, so this is enough to pass.

use crate::{Answer, Input};

pub fn solve(Input { jobs }: &Input) -> Answer {
    let mut left = jobs.clone();
    let mut free_at = 0;
    let mut total = 0;
    let mut now = 0;
    while !left.is_empty() {
        if now >= free_at {
            let waiting = (0..left.len()).filter(|&at| left[at][0] <= now);
            if let Some(shortest) = waiting.min_by_key(|&at| (left[at][1], left[at][0])) {
                let job = left.remove(shortest);
                free_at = now + job[1];
                total += free_at - job[0];
            }
        }
        now += 1;
    }
    total / jobs.len()
}
