//! Random walks, and the long ones that recipes name.

use std::iter;

use harness::{Rng, Shape};

use crate::{Input, VisitedPaths};

pub const SHAPES: &[Shape<VisitedPaths>] = &[
    // Every row and then every column: the most segments to remember.
    Shape::new("every-segment", |_, length| {
        let sweep = |forth: &str, back: &str, aside: &str| {
            [&forth.repeat(10), aside, &back.repeat(10), aside].concat().repeat(6)
        };
        repeat(&["LLLLLDDDDD", &sweep("R", "L", "U"), &sweep("D", "U", "R")].concat(), length)
    }),
    // Each side is two steps too long, so every corner is pushed against.
    Shape::new("border-laps", |_, length| {
        repeat(&["U", "R", "D", "L"].map(|letter| letter.repeat(12)).concat(), length)
    }),
    Shape::new("wandering", |rng, length| strides(rng, length, 1)),
    Shape::new("long-strides", |rng, length| strides(rng, length, 9)),
];

/// Single steps retrace themselves, and long strides reach the border.
pub fn random(rng: &mut Rng, size: usize) -> Input {
    let longest = *rng.pick(&[1, 3, 7, 12]);
    strides(rng, size.min(500), longest)
}

fn strides(rng: &mut Rng, length: usize, longest: usize) -> Input {
    let stride = || iter::repeat_n(*rng.pick(&['U', 'D', 'R', 'L']), rng.between(1..=longest));
    Input { dirs: iter::repeat_with(stride).flatten().take(length).collect() }
}

fn repeat(pattern: &str, length: usize) -> Input {
    Input { dirs: pattern.chars().cycle().take(length).collect() }
}
