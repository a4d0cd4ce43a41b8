//! What may set a failing row of gems apart.

use std::collections::HashSet;

use harness::Trait;

use crate::{Answer, Input};

pub const ALL: &[Trait<Input, Answer>] = &[
    Trait::new(
        "tie",
        "several stretches with every kind are shortest",
        |Input { gems }, &[first, last]| {
            let all = kinds(gems);
            gems[first..].windows(last - first + 1).any(|stretch| kinds(stretch) == all)
        },
    ),
    Trait::new(
        "complete-earlier",
        "every kind appears before the last gem that you buy",
        |Input { gems }, &[_, last]| kinds(&gems[..last - 1]) == kinds(gems),
    ),
    Trait::new(
        "complete-later",
        "every kind appears after the first gem that you buy",
        |Input { gems }, &[first, _]| kinds(&gems[first..]) == kinds(gems),
    ),
    Trait::new(
        "buys-twice",
        "the best stretch holds some kind twice",
        |Input { gems }, &[first, last]| last - first + 1 > kinds(gems),
    ),
    Trait::new(
        "buys-last",
        "the best stretch ends at the end of the row",
        |Input { gems }, &[_, last]| last == gems.len(),
    ),
    Trait::new("one-kind", "all the gems are of one kind", |Input { gems }, _| kinds(gems) == 1),
];

fn kinds(gems: &[String]) -> usize {
    gems.iter().collect::<HashSet<_>>().len()
}
