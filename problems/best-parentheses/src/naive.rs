//! The first idea: read from left to right, and try every way to open and close parentheses.
//!
//! Only a parenthesis after a minus matters, and it flips the signs within it. So of all the ways
//! that have equally many of those open, it is enough to remember the best.
//!
//! Cost: n numbers, each with up to n depths that can close to any lower one: O(n³).

use crate::{Answer, Input};

pub fn solve(Input { arr }: &Input) -> Answer {
    let number = |token: &String| token.parse::<i64>().expect("it is a number");
    // The best total for each count of open parentheses.
    let mut best = vec![number(&arr[0])];
    for pair in arr[1..].chunks(2) {
        let is_minus = pair[0] == "-";
        let term = if is_minus { -number(&pair[1]) } else { number(&pair[1]) };
        let mut next = vec![i64::MIN; best.len() + usize::from(is_minus)];
        for (depth, total) in best.into_iter().enumerate() {
            let total = total + term * [1, -1][depth % 2];
            // A minus may open one more, and any that are open may close after the number.
            for slot in &mut next[..=depth + usize::from(is_minus)] {
                *slot = total.max(*slot);
            }
        }
        best = next;
    }
    best[0]
}
