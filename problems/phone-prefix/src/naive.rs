//! The first idea: compare every number with every other.
//!
//! Cost: n² comparisons when there is no clash.

use crate::{Answer, Input};

pub fn solve(Input { phone_book }: &Input) -> Answer {
    phone_book
        .iter()
        .all(|start| !phone_book.iter().any(|number| number.starts_with(start) && number != start))
}
