//! What may set a failing walk apart.

use std::collections::HashSet;

use harness::Trait;

use crate::model::{Point, REACH, is_inside, neighbour};
use crate::{Answer, Input};

pub const ALL: &[Trait<Input, Answer>] = &[
    Trait::new("both-ways", "a segment is walked in both directions", |input, _| {
        let steps = steps(input);
        steps.iter().any(|&[from, to]| from != to && steps.contains(&[to, from]))
    }),
    Trait::new("same-way-twice", "a segment is walked twice in the same direction", |input, _| {
        let mut walked = HashSet::new();
        steps(input).into_iter().any(|[from, to]| from != to && !walked.insert([from, to]))
    }),
    Trait::new(
        "loop",
        "a new segment leads to a point that was visited before",
        |input, &segments| {
            // Otherwise each segment adds one point to the start.
            segments >= steps(input).iter().flatten().collect::<HashSet<_>>().len()
        },
    ),
    Trait::new("border", "the character reaches the border", |input, _| {
        steps(input).iter().any(|&[_, (x, y)]| x.abs() == REACH || y.abs() == REACH)
    }),
    Trait::new("ignored-step", "a step is ignored", |input, _| {
        steps(input).iter().any(|[from, to]| from == to)
    }),
    Trait::new("carries-on", "a step is taken after one that was ignored", |input, _| {
        steps(input).iter().skip_while(|[from, to]| from != to).any(|[from, to]| from != to)
    }),
];

/// Where the character is before and after each letter. An ignored step has the same point twice.
fn steps(Input { dirs }: &Input) -> Vec<[Point; 2]> {
    let mut here = (0, 0);
    let step = |letter| {
        let from = here;
        here = Some(neighbour(from, letter)).filter(|&next| is_inside(next)).unwrap_or(from);
        [from, here]
    };
    dirs.chars().map(step).collect()
}
