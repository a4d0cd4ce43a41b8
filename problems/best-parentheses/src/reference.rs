//! Find the least and the greatest value of every stretch of numbers, from short to long.
//!
//! Insight: the operator that is applied last cuts a stretch into two that are independent. What
//! follows a minus should be as small as possible, so each stretch needs both of its extremes.
//! Cost: O(n³), for n² stretches with up to n operators each.

use crate::{Answer, Input};

/// The greatest value of the whole expression.
pub fn solve(Input { arr }: &Input) -> Answer {
    let count = arr.len().div_ceil(2);
    // Indexed by a stretch's first and last number. Any real value beats these starting ones.
    let mut least = vec![vec![i64::MAX; count]; count];
    let mut greatest = vec![vec![i64::MIN; count]; count];
    for (at, token) in arr.iter().step_by(2).enumerate() {
        least[at][at] = token.parse().expect("it is a number");
        greatest[at][at] = least[at][at];
    }
    for operators in 1..count {
        for (first, last) in (operators..count).enumerate() {
            for cut in first..last {
                let (low, high) = (least[cut + 1][last], greatest[cut + 1][last]);
                // A minus turns the right side's greatest value into the least that it can add.
                let (low, high) = if arr[2 * cut + 1] == "-" { (-high, -low) } else { (low, high) };
                least[first][last] = least[first][last].min(least[first][cut] + low);
                greatest[first][last] = greatest[first][last].max(greatest[first][cut] + high);
            }
        }
    }
    greatest[0][count - 1]
}
