//! The first idea: from each second, count forward until the price is lower.
//!
//! Cost: n² / 2 steps if the price never falls. The site's tests are milder, and let this pass.

use crate::{Answer, Input};

pub fn solve(Input { prices }: &Input) -> Answer {
    let mut held = vec![0; prices.len()];
    for (since, price) in prices.iter().enumerate() {
        for later in &prices[since + 1..] {
            held[since] += 1;
            if later < price {
                break;
            }
        }
    }
    held
}
