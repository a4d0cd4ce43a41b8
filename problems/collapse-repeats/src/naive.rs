//! The first idea: delete each repeat where it stands.
//!
//! Cost: a deletion moves every later digit, so up to n² / 2 moves.

use crate::{Answer, Input};

pub fn solve(Input { arr }: &Input) -> Answer {
    let mut digits = arr.clone();
    let mut place = 1;
    while place < digits.len() {
        if digits[place] == digits[place - 1] {
            digits.remove(place);
        } else {
            place += 1;
        }
    }
    digits
}
