//! The fewest one-letter changes that turn one word into another.

mod inputs;
mod layers;
pub mod naive;
mod picture;
mod pitfalls;
pub mod reference;
mod traits;
mod why;

use harness::{Checked, text, validate};
use serde::{Deserialize, Serialize};

const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub begin: String,
    pub target: String,
    pub words: Vec<String>,
}

pub type Answer = i32;

harness::kata!(
    WordLadder,
    validate,
    RANDOM = inputs::random,
    WHY = why::explain,
    PICTURE = picture::draw,
    SIMPLER = inputs::simpler
);

fn validate(Input { begin, target, words }: &Input) -> Checked {
    validate::word("begin", begin, 3..=10, LETTERS)?;
    let length = begin.len();
    validate::word("target", target, length..=length, LETTERS)?;
    validate::that("target", target != begin, &text!("same-ends", "is the same as `begin`"))?;
    validate::length("words", words, 3..=50)?;
    words.iter().try_for_each(|word| validate::word("words", word, length..=length, LETTERS))?;
    validate::distinct("words", words)
}
