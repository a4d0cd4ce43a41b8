//! Headlines of few letters, so that pairs repeat and are shared.

use harness::{Rng, Shape};

use crate::{Input, NewsClustering};

/// Among the other characters are those that lie next to the letters in ASCII.
const ALPHABETS: &[&str] =
    &["ab", "aAbB", "abcZz", "aaabb  +", "aaAzZ_^[`", "aaabb019", "aazzAZ@{", "a1 _"];

pub const SHAPES: &[Shape<NewsClustering>] = &[
    Shape::new("few-letters", |rng, length| headlines(rng, length, "abAB")),
    Shape::new("many-letters", |rng, length| {
        headlines(rng, length, "abcdefghijklmNOPQRSTUVWXYZ  .7")
    }),
];

pub fn random(rng: &mut Rng, size: usize) -> Input {
    let alphabet = *rng.pick(ALPHABETS);
    let mut headline = || {
        let length = rng.between(2..=size.max(2));
        rng.word(length, alphabet)
    };
    Input { str1: headline(), str2: headline() }
}

fn headlines(rng: &mut Rng, length: usize, alphabet: &str) -> Input {
    Input { str1: rng.word(length.max(2), alphabet), str2: rng.word(length.max(2), alphabet) }
}
