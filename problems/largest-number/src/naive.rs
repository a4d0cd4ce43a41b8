//! The first idea: keep the best row of the values so far, and try the next value in every place.
//! Equal numbers stay together.
//!
//! Cost: at most 1,001 different values, each tried in as many places. That is enough to pass.

use std::collections::BTreeMap;

use crate::{Answer, Input};

pub fn solve(Input { numbers }: &Input) -> Answer {
    let mut copies: BTreeMap<u32, usize> = BTreeMap::new();
    for &number in numbers {
        *copies.entry(number).or_default() += 1;
    }
    let mut row: Vec<u32> = Vec::new();
    for &value in copies.keys() {
        // It moves to the right for as long as passing a neighbour makes the row larger.
        let place =
            row.iter().take_while(|&&other| joined(other, value) > joined(value, other)).count();
        row.insert(place, value);
    }
    let digits: String = row.iter().map(|value| value.to_string().repeat(copies[value])).collect();
    format!("{:0>1}", digits.trim_start_matches('0'))
}

fn joined(left: u32, right: u32) -> u32 {
    left * 10_u32.pow(right.checked_ilog10().unwrap_or(0) + 1) + right
}
