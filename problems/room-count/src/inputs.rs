//! Random scribbles, and the long drawings that recipes name.

use harness::{Rng, Shape};

use crate::model::walk;
use crate::{Input, RoomCount};

pub const SHAPES: &[Shape<RoomCount>] = &[
    Shape::new("wander", |rng, length| Input {
        arrows: rng.list(length, |rng| rng.between(0..=7)),
    }),
    // Most lines are drawn several times, and the rooms are as small as they can be.
    Shape::new("scribble", |rng, length| fenced(rng, length, 60)),
    // The most points, and the largest coordinate. No room ever closes.
    Shape::new("straight-left", |_, length| repeated(&[6], length)),
    // A row of squares, each with both of its diagonals.
    Shape::new("crossed-squares", |_, length| repeated(&[0, 2, 5, 2, 7, 3], length)),
    // One thin room, whose box is too large for any grid.
    Shape::new("far-diagonal", |_, length| {
        let side = length.saturating_sub(2) / 2;
        Input { arrows: [vec![1; side], vec![2], vec![5; side], vec![6]].concat() }
    }),
];

/// Kept near the origin, so that the pen often meets its own lines.
pub fn random(rng: &mut Rng, size: usize) -> Input {
    let reach = *rng.pick(&[1, 1, 2, 9]);
    fenced(rng, size, reach)
}

/// Two arrows become the one that ends at the same point, which leaves the rest where it is.
pub fn simpler(Input { arrows }: &Input) -> Vec<Input> {
    let shortened = |index: usize| {
        let end = walk(&arrows[index..index + 2], 1)[2];
        let direct = (0..8).find(|&arrow| walk(&[arrow], 1)[1] == end);
        Input { arrows: [&arrows[..index], direct.as_slice(), &arrows[index + 2..]].concat() }
    };
    (0..arrows.len().saturating_sub(1)).take(32).map(shortened).collect()
}

/// No coordinate gets farther than `reach` from 0.
fn fenced(rng: &mut Rng, length: usize, reach: i32) -> Input {
    let (mut x, mut y) = (0, 0);
    let mut arrows = Vec::new();
    while arrows.len() < length {
        let arrow = rng.between(0..=7);
        let (right, up) = walk(&[arrow], 1)[1];
        if (x + right).abs().max((y + up).abs()) <= reach {
            (x, y) = (x + right, y + up);
            arrows.push(arrow);
        }
    }
    Input { arrows }
}

fn repeated(pattern: &[usize], length: usize) -> Input {
    Input { arrows: pattern.iter().copied().cycle().take(length).collect() }
}
