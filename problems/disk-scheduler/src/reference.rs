//! Move the jobs from a list sorted by request time into a heap sorted by length.
//!
//! Insight: jobs start to wait in one order and are chosen in another, so each order gets its own
//! container. Nothing is decided while a job runs or the disk idles, so the clock can jump.
//! Cost: one sort, and one push and one pop for each job, so O(n log n).

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::{Answer, Input};

/// The mean time from a job's request to its finish, rounded down.
pub fn solve(Input { jobs }: &Input) -> Answer {
    let mut requests: Vec<(usize, usize)> = jobs.iter().map(|job| (job[0], job[1])).collect();
    requests.sort_unstable();
    let mut coming = requests.into_iter().peekable();
    let mut waiting = BinaryHeap::new();
    let mut now = 0;
    let mut total = 0;
    loop {
        // A job that is requested at this very moment takes part in the choice.
        while let Some((request, length)) = coming.next_if(|&(request, _)| request <= now) {
            // `BinaryHeap` gives the largest first, and compares a pair by its first part.
            waiting.push(Reverse((length, request)));
        }
        if let Some(Reverse((length, request))) = waiting.pop() {
            now += length;
            total += now - request;
        } else if let Some(&(request, _)) = coming.peek() {
            // Only the clock moves, since several jobs may be requested at that time.
            now = request;
        } else {
            return total / jobs.len();
        }
    }
}
