//! The first idea: write out both maps as binary text, and compare them cell by cell.
//!
//! Cost: n² cells, which is enough to pass.

use crate::{Answer, Input};

pub fn solve(Input { n, arr1, arr2 }: &Input) -> Answer {
    let mut rows = Vec::new();
    for (first, second) in arr1.iter().zip(arr2) {
        let (first, second) = (format!("{first:0n$b}"), format!("{second:0n$b}"));
        let cells = first.chars().zip(second.chars());
        rows.push(cells.map(|pair| if pair == ('0', '0') { ' ' } else { '#' }).collect());
    }
    rows
}
