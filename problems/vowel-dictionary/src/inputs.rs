//! Random words, and the late ones that recipes name.

use harness::{Rng, Shape};

use crate::{Input, VowelDictionary};

pub const SHAPES: &[Shape<VowelDictionary>] = &[
    // A search through the dictionary meets these last.
    Shape::new("all-u", |_, length| Input { word: "U".repeat(length) }),
    Shape::new("late-vowels", |rng, length| Input { word: rng.word(length, "OU") }),
];

/// Runs of A are common, since several mistakes do not show on them.
pub fn random(rng: &mut Rng, size: usize) -> Input {
    let letters = *rng.pick(&["AEIOU", "AEIOU", "AEIOU", "AAAE", "A"]);
    Input { word: rng.word(size.min(5), letters) }
}
