//! The first attempt: send each traveller to the desk that would be done with them soonest.
//!
//! Cost: a sorted set makes that O(log desks) a traveller, but there can be a billion travellers.

use std::collections::BTreeSet;

use crate::{Answer, Input};

pub fn solve(Input { n, times }: &Input) -> Answer {
    // The minute at which each desk would finish one more traveller, and its number.
    let mut desks: BTreeSet<_> = times.iter().copied().zip(0..).collect();
    let mut last_finish = 0;
    for _ in 0..*n {
        let (finish, desk) = desks.pop_first().expect("there is a desk");
        last_finish = finish;
        desks.insert((finish + times[desk], desk));
    }
    last_finish
}
