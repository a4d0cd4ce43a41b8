//! Build the set of values for one use of the digit, then for two, up to eight.
//!
//! Insight: an expression is the digit repeated, or one last operator between two shorter ones.
//! Only the values of those two matter, and millions of expressions share a few thousand values.
//! Cost: each set pairs up the smaller ones, which is fewer than 20,000 pairs in all.

use std::collections::HashSet;

use crate::{Answer, Input};

const MOST_USES: usize = 8;

/// The fewest uses of the digit that make the number, or -1.
pub fn solve(&Input { digit, number }: &Input) -> Answer {
    // The values for each exact number of uses. No uses make no value.
    let mut made: Vec<HashSet<i32>> = vec![HashSet::new()];
    let mut repeated = 0;
    for uses in 1..=MOST_USES {
        repeated = 10 * repeated + digit;
        let mut values = HashSet::from([repeated]);
        // Every split, in both orders, because - and ÷ are not symmetric.
        for left_uses in 1..uses {
            combine(&made[left_uses], &made[uses - left_uses], &mut values);
        }
        if values.contains(&number) {
            return uses as Answer;
        }
        made.push(values);
    }
    -1
}

fn combine(lefts: &HashSet<i32>, rights: &HashSet<i32>, values: &mut HashSet<i32>) {
    for left in lefts {
        for right in rights {
            let results = [left + right, left - right, left * right, left / right];
            // A 0 never helps, and a minus sign can be moved out to the nearest + or -. So keep
            // only what is positive, which also rules out dividing by 0.
            values.extend(results.into_iter().filter(|&value| value > 0));
        }
    }
}
