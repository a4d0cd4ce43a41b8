//! Random balanced strings, and the long ones that recipes name.

use harness::{Rng, Shape};

use crate::{BracketRepair, Input};

pub const SHAPES: &[Shape<BracketRepair>] = &[
    // The most pieces, so the deepest recursion: through step 4, and through step 3.
    Shape::new("backward-pairs", |_, pairs| Input { p: ")(".repeat(pairs) }),
    Shape::new("forward-pairs", |_, pairs| Input { p: "()".repeat(pairs) }),
    // One piece, so the longest search for its end.
    Shape::new("inside-out", |_, pairs| Input { p: ")".repeat(pairs) + &"(".repeat(pairs) }),
    Shape::new("shuffled", |rng, pairs| Input { p: shuffled(rng, pairs) }),
];

/// Joins a few shuffled runs, since a single one tends to be one long piece.
pub fn random(rng: &mut Rng, size: usize) -> Input {
    let (mut p, mut left) = (String::new(), size);
    while left > 0 {
        let pairs = rng.between(1..=left);
        p += &shuffled(rng, pairs);
        left -= pairs;
    }
    Input { p }
}

fn shuffled(rng: &mut Rng, pairs: usize) -> String {
    let mut brackets = ['(', ')'].repeat(pairs);
    rng.shuffle(&mut brackets);
    brackets.into_iter().collect()
}
