//! Count the words that come first, a whole block at a time.
//!
//! Insight: the words that begin with one prefix stand together, and their number depends only on
//! the prefix's length. Each smaller vowel that could stand at a place skips one such block.
//! Cost: one step for each letter.

use crate::{Answer, Input};

const VOWELS: &str = "AEIOU";
/// How many words begin with a prefix of 1 to 5 letters: itself, and five of the next block.
const BLOCKS: [usize; 5] = [781, 156, 31, 6, 1];

/// The position of the word, from 1.
pub fn solve(Input { word }: &Input) -> Answer {
    let mut position = 0;
    for (letter, block) in word.chars().zip(BLOCKS) {
        let smaller_vowels = VOWELS.find(letter).expect("every letter is a vowel");
        // The 1 is for the prefix that ends at this letter, which is a word too.
        position += smaller_vowels * block + 1;
    }
    position
}
