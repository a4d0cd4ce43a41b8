//! The first idea: write out the whole dictionary, and count the words that are not after this one.
//!
//! Cost: 3,905 words, so this is enough to pass.

use std::sync::LazyLock;

use crate::{Answer, Input};

static DICTIONARY: LazyLock<Vec<String>> = LazyLock::new(|| words_beyond(""));

pub fn solve(Input { word }: &Input) -> Answer {
    DICTIONARY.iter().filter(|&other| other <= word).count()
}

/// Every word that begins with `prefix` and is longer.
fn words_beyond(prefix: &str) -> Vec<String> {
    let mut words = Vec::new();
    if prefix.len() < 5 {
        for vowel in "AEIOU".chars() {
            let word = format!("{prefix}{vowel}");
            words.extend(words_beyond(&word));
            words.push(word);
        }
    }
    words
}
