//! The first attempt: send each traveller to the desk that would be done with them soonest.
//!
//! Cost: a heap makes that O(log desks) a traveller, but there can be a billion travellers.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::{Answer, Input};

pub fn solve(Input { n, times }: &Input) -> Answer {
    // The minute at which each desk would finish one more traveller, and its time for each.
    let mut desks: BinaryHeap<_> = times.iter().map(|&time| Reverse((time, time))).collect();
    let mut last_finish = 0;
    for _ in 0..*n {
        let Reverse((finish, time)) = desks.pop().expect("there is a desk");
        last_finish = finish;
        desks.push(Reverse((finish + time, time)));
    }
    last_finish
}
