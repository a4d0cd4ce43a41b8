//! The first idea: write out each candidate's sheet, mark it, and keep those whom nobody beats.
//!
//! Cost: linear in time and in memory.

use crate::{Answer, Input};

pub fn solve(Input { answers }: &Input) -> Answer {
    let key: String = answers.iter().map(i32::to_string).collect();
    let scores = ["12345", "21232425", "3311224455"].map(|cycle| {
        let sheet = cycle.repeat(key.len());
        sheet.chars().zip(key.chars()).filter(|(chosen, right)| chosen == right).count()
    });
    let mut unbeaten = Vec::new();
    for (candidate, score) in (1..).zip(&scores) {
        if scores.iter().all(|other| other <= score) {
            unbeaten.push(candidate);
        }
    }
    unbeaten
}
