//! Random strings that repeat themselves, and the long ones that recipes name.

use harness::{Rng, Shape};

use crate::{Input, LETTERS, StringCompression};

pub const SHAPES: &[Shape<StringCompression>] = &[
    // Every comparison of two chunks runs to their last letter.
    Shape::new("one-letter", |_, length| Input { s: "z".repeat(length) }),
    // The most runs.
    Shape::new("noise", |rng, length| Input { s: rng.word(length, LETTERS) }),
    // Only the largest useful size helps.
    Shape::new("two-halves", |rng, length| Input {
        s: rng.word(length.div_ceil(2), LETTERS).repeat(2),
    }),
    Shape::new("long-runs", |rng, length| runs(rng, length, 3, LETTERS)),
];

/// Letters drawn one by one would hardly ever compress, so this draws runs of chunks.
pub fn random(rng: &mut Rng, size: usize) -> Input {
    let length = rng.between(1..=size);
    let widest = rng.between(1..=length.div_ceil(2));
    let (chunk_size, letters) = (rng.between(1..=widest), rng.pick(&["ab", "abc", LETTERS]));
    runs(rng, length, chunk_size, letters)
}

fn runs(rng: &mut Rng, length: usize, chunk_size: usize, letters: &str) -> Input {
    let mut s = String::new();
    while s.len() < length {
        let most = *rng.pick(&[1, 2, 3, 12]);
        s += &rng.word(chunk_size, letters).repeat(rng.between(1..=most));
    }
    s.truncate(length);
    Input { s }
}
