//! Short lists of papers, and the long ones that recipes name.

use harness::{Rng, Shape};

use crate::{HIndex, Input};

pub const SHAPES: &[Shape<HIndex>] = &[
    Shape::new("mixed", |rng, papers| up_to(rng, papers, 10_000)),
    Shape::new("all-most-cited", |_, papers| Input { citations: vec![10_000; papers] }),
];

/// Citations are mostly near the number of papers, where one more or less changes the answer.
pub fn random(rng: &mut Rng, size: usize) -> Input {
    let most = *rng.pick(&[2, size, size + 2, 2 * size, 30, 10_000]);
    up_to(rng, size, most)
}

fn up_to(rng: &mut Rng, papers: usize, most: usize) -> Input {
    Input { citations: rng.list(papers, |rng| rng.between(0..=most)) }
}
