//! Break the ring into a row in two ways, and take the better.
//!
//! Insight: the first and the last house are never both robbed, and with either one gone the rest
//! is a straight row. In a row, a house is either skipped, which keeps the best haul up to its
//! neighbour, or robbed, which adds to the best haul up to the house before that.
//! Cost: two passes over the houses, with two numbers of memory.

use crate::{Answer, Input};

/// The most money in houses of which no two are neighbours.
pub fn solve(Input { money }: &Input) -> Answer {
    let without_first = best_in_row(&money[1..]);
    let without_last = best_in_row(&money[..money.len() - 1]);
    without_first.max(without_last)
}

fn best_in_row(money: &[i32]) -> Answer {
    // Each is the best haul *up to* a house, robbed or not, so any run of houses can be skipped.
    // Starting both at 0 spares the first two houses a rule of their own.
    let (mut two_back, mut one_back) = (0, 0);
    for amount in money {
        (two_back, one_back) = (one_back, one_back.max(two_back + amount));
    }
    one_back
}
