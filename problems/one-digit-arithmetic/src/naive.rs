//! The first idea: evaluate every expression of one digit, then of two, and so on.
//!
//! Cost: nothing is remembered, so about twelve million expressions of eight digits are evaluated.

use crate::{Answer, Input};

pub fn solve(&Input { digit, number }: &Input) -> Answer {
    let is_enough = |&uses: &i32| any_value(digit, uses, &|value| value == number);
    (1..=8).find(is_enough).unwrap_or(-1)
}

/// Whether some expression of exactly `uses` digits has a value that is wanted.
fn any_value(digit: i32, uses: i32, is_wanted: &dyn Fn(i32) -> bool) -> bool {
    let combines = |left: i32, right: i32| {
        [left + right, left - right, left * right]
            .into_iter()
            .chain(left.checked_div(right))
            .any(is_wanted)
    };
    let splits_at = |left_uses| {
        any_value(digit, left_uses, &|left| {
            any_value(digit, uses - left_uses, &|right| combines(left, right))
        })
    };
    is_wanted((0..uses).fold(0, |value, _| 10 * value + digit)) || (1..uses).any(splits_at)
}
