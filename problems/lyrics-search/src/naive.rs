//! The first attempt: hold every query against every word.
//!
//! Cost: words × queries comparisons, which can be ten billion.

use crate::{Answer, Input};

pub fn solve(Input { words, queries }: &Input) -> Answer {
    queries.iter().map(|query| words.iter().filter(|word| matches(query, word)).count()).collect()
}

fn matches(query: &str, word: &str) -> bool {
    query.len() == word.len()
        && query.bytes().zip(word.bytes()).all(|(wanted, found)| wanted == b'?' || wanted == found)
}
