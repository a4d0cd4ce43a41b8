//! Random triangles, and the tall ones that recipes name.

use harness::{Rng, Shape};

use crate::{Input, TrianglePath};

pub const SHAPES: &[Shape<TrianglePath>] = &[
    Shape::new("mixed", |rng, rows| filled(rng, rows, |rng| rng.between(0..=9_999))),
    // A memo that takes 0 for "not known" never remembers anything.
    Shape::new("all-zeros", |rng, rows| filled(rng, rows, |_| 0)),
    // The largest answer, and every path gives it.
    Shape::new("all-largest", |rng, rows| filled(rng, rows, |_| 9_999)),
    // The next row seldom shows which way is better.
    Shape::new("rare-prizes", |rng, rows| {
        filled(rng, rows, |rng| if rng.chance(0.01) { 9_999 } else { rng.between(1..=9) })
    }),
];

/// Mostly small entries, for ties and zeros.
pub fn random(rng: &mut Rng, size: usize) -> Input {
    let largest = *rng.pick(&[1, 3, 9, 9, 99, 9_999]);
    filled(rng, size, |rng| rng.between(0..=largest))
}

/// The two triangles under the top entry. Dropping the top row alone would leave no triangle.
pub fn simpler(Input { triangle }: &Input) -> Vec<Input> {
    let under = |side: usize| Input {
        triangle: triangle
            .iter()
            .skip(1)
            .map(|row| row[side..][..row.len() - 1].to_vec())
            .collect(),
    };
    vec![under(0), under(1)]
}

fn filled(rng: &mut Rng, rows: usize, entry: impl Fn(&mut Rng) -> i32) -> Input {
    Input { triangle: (1..=rows).map(|length| rng.list(length, &entry)).collect() }
}
