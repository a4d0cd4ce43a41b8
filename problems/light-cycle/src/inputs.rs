//! Random grids, and the large ones that recipes name.

use harness::{Rng, Shape};

use crate::{Input, LightCycle};

pub const SHAPES: &[Shape<LightCycle>] = &[
    // The most loops that a large grid can have.
    Shape::new("all-left", |rng, side| square(rng, side, "L")),
    Shape::new("all-straight", |rng, side| square(rng, side, "S")),
    Shape::new("mixed", |rng, side| square(rng, side, "SLR")),
    // Light travels far between turns, so most beams join one loop.
    Shape::new("sparse-turns", |rng, side| square(rng, side, "SSSSSSSSSSSSSSSSSSLR")),
];

/// Any proportions, since a square hides mixed-up rows and columns.
pub fn random(rng: &mut Rng, size: usize) -> Input {
    let (rows, columns) = (rng.between(1..=size), rng.between(1..=size));
    let letters = rng.pick(&["SLR", "SLR", "SSSLR", "LR", "SL", "SR"]);
    Input { grid: rng.list(rows, |rng| rng.word(columns, letters)) }
}

fn square(rng: &mut Rng, side: usize, letters: &str) -> Input {
    Input { grid: rng.list(side, |rng| rng.word(side, letters)) }
}
