//! What may set a failing drawing apart.

use harness::Trait;

use crate::model::{Point, line, walk};
use crate::{Answer, Input};

pub const ALL: &[Trait<Input, Answer>] = &[
    Trait::new("crossing", "two diagonals cross in the middle of a square", |input, _| {
        let middle = |[a, b]: [Point; 2]| (a.0 + b.0, a.1 + b.1);
        any_two(input, |a, b| middle(a) == middle(b) && line(a[0], a[1]) != line(b[0], b[1]))
    }),
    Trait::new("drawn-back", "a line is drawn in both directions", |input, _| {
        any_two(input, |a, b| a == [b[1], b[0]])
    }),
    Trait::new("drawn-again", "a line is drawn more than once", |input, _| {
        any_two(input, |a, b| line(a[0], a[1]) == line(b[0], b[1]))
    }),
    Trait::new("back-at-the-origin", "the pen comes back to where it began", |input, _| {
        walk(&input.arrows, 1)[1..].contains(&(0, 0))
    }),
];

/// Each arrow is given as where it starts and where it ends.
fn any_two(input: &Input, holds: impl Fn([Point; 2], [Point; 2]) -> bool) -> bool {
    let path = walk(&input.arrows, 1);
    let step = |index: usize| [path[index], path[index + 1]];
    (0..input.arrows.len()).any(|later| (0..later).any(|earlier| holds(step(earlier), step(later))))
}
