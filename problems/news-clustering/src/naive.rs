//! The first idea: list the pairs, and cross off a partner in the second list for each of the first.
//!
//! Cost: at most a million comparisons, so this is enough to pass.

use crate::{Answer, Input};

pub fn solve(Input { str1, str2 }: &Input) -> Answer {
    let (first, mut unmatched) = (pairs(str1), pairs(str2));
    let mut matched = 0;
    for pair in &first {
        if let Some(place) = unmatched.iter().position(|other| other == pair) {
            unmatched.swap_remove(place);
            matched += 1;
        }
    }
    match first.len() + unmatched.len() {
        0 => 65_536,
        union => matched * 65_536 / union,
    }
}

fn pairs(headline: &str) -> Vec<String> {
    let words = headline.split(|character: char| !character.is_ascii_alphabetic());
    words.flat_map(|word| (1..word.len()).map(|end| word[end - 1..=end].to_uppercase())).collect()
}
