//! Random carpets, and the large ones that recipes name.

use harness::{Rng, Shape};

use crate::{CarpetSize, Input, reference};

pub const SHAPES: &[Shape<CarpetSize>] = &[
    // The most yellow for its ring, and the last that a search by height reaches.
    Shape::new("square", |_, height| around(height, height)),
    Shape::new("oblong", |_, height| around(3 * height, height)),
];

/// Squares and single yellow rows are the two ends of a search, so both are common.
pub fn random(rng: &mut Rng, size: usize) -> Input {
    let height = if rng.chance(0.1) { 1 } else { rng.between(1..=size) };
    let longer_by = if rng.chance(0.2) { 0 } else { rng.between(0..=4 * (size - 1)) };
    around(height + longer_by, height)
}

/// Neither count can change alone, so shorten the carpet's sides.
pub fn simpler(input: &Input) -> Vec<Input> {
    let sides = reference::solve(input);
    let [width, height] = [sides[0], sides[1]].map(|side| side as usize - 2);
    let shorter = |side: usize| [1, side / 2, side - 1, side];
    let pairs = shorter(width).into_iter().flat_map(|w| shorter(height).map(|h| (w, h)));
    pairs.filter(|&pair| pair != (width, height)).map(|(w, h)| around(w, h)).collect()
}

/// The carpet whose yellow part has these sides.
fn around(width: usize, height: usize) -> Input {
    Input { brown: (2 * (width + height) + 4) as i32, yellow: (width * height) as i32 }
}
