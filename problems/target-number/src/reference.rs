//! Count the ways to reach each total, one number at a time.
//!
//! Insight: what can follow a choice of signs depends only on its total so far. So all the choices
//! that share a total can travel together as one count, where recursion follows each on its own.
//! Cost: n rounds over at most sum + 1 totals, since all totals of a round have the same parity.

use std::collections::BTreeMap;

use crate::{Answer, Input};

/// How many choices of signs give each total.
type Ways = BTreeMap<i32, Answer>;

/// How many choices of signs add up to the target.
pub fn solve(Input { numbers, target }: &Input) -> Answer {
    // Before the first number there is one way to have nothing.
    let mut ways = Ways::from([(0, 1)]);
    for &number in numbers {
        ways = with_either_sign(ways, number);
    }
    ways.get(target).copied().unwrap_or(0)
}

/// The old totals are not carried over, because no number may be left out.
fn with_either_sign(before: Ways, number: i32) -> Ways {
    let mut after = Ways::new();
    for (total, count) in before {
        *after.entry(total + number).or_default() += count;
        *after.entry(total - number).or_default() += count;
    }
    after
}
