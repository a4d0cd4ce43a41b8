//! What may set a failing crowd apart.

use harness::Trait;

use crate::{Answer, Input};

pub const ALL: &[Trait<Input, Answer>] = &[
    Trait::new("three-fit", "three people together are within the limit", |input, _| {
        let mut weights = input.people.clone();
        weights.sort_unstable();
        weights.len() >= 3 && weights[..3].iter().sum::<u32>() <= input.limit
    }),
    Trait::new(
        "exact-fit",
        "two people together weigh exactly the limit",
        |Input { people, limit }, _| {
            (0..people.len()).any(|at| people[..at].contains(&(limit - people[at])))
        },
    ),
    Trait::new("somebody-alone", "somebody must go alone", |input, boats| {
        2 * boats > input.people.len()
    }),
    Trait::new(
        "mixed-lengths",
        "there are weights of both two and three digits",
        |Input { people, .. }, _| {
            people.iter().any(|&weight| weight < 100) && people.iter().any(|&weight| weight >= 100)
        },
    ),
];
