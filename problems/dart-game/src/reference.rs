//! Read one character at a time, and keep a list of the throws' values.
//!
//! Insight: only the letter ends a number, so 10 needs no special case. A mark changes the end of
//! the list, so nothing is added up until all has been read.
//! Cost: one step for each of at most 12 characters.

use crate::{Answer, Input};

/// The sum of the throws' values.
pub fn solve(Input { dart_result }: &Input) -> Answer {
    let mut values: Vec<i32> = Vec::new();
    let mut number = 0;
    for character in dart_result.bytes() {
        match character {
            b'0'..=b'9' => number = 10 * number + i32::from(character - b'0'),
            // On the first throw, `take` finds only one value.
            b'*' => values.iter_mut().rev().take(2).for_each(|value| *value *= 2),
            b'#' => *values.last_mut().expect("a mark follows a letter") *= -1,
            letter => {
                values.push(number.pow(power(letter)));
                number = 0;
            }
        }
    }
    values.iter().sum()
}

fn power(letter: u8) -> u32 {
    match letter {
        b'S' => 1,
        b'D' => 2,
        _ => 3,
    }
}
