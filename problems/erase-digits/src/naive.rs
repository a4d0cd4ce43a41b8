//! The first idea: for each digit of the answer, take the greatest one that is within reach.
//!
//! Cost: each of the n - k digits scans up to k + 1 others, which is too slow when both are large.

use crate::{Answer, Input};

pub fn solve(Input { number, k }: &Input) -> Answer {
    let digits = number.as_bytes();
    let mut answer = String::new();
    let mut start = 0;
    // Going past `last` would leave too few digits for the rest of the answer.
    for last in *k..digits.len() {
        let within_reach = &digits[start..=last];
        let greatest = within_reach.iter().copied().fold(0, u8::max);
        start += within_reach.iter().take_while(|&&digit| digit != greatest).count() + 1;
        answer.push(char::from(greatest));
    }
    answer
}
