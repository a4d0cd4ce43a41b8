//! What may set a failing group of monsters apart.

use std::collections::HashSet;

use harness::Trait;

use crate::{Answer, Input};

pub const ALL: &[Trait<Input, Answer>] = &[
    Trait::new("spare-kinds", "there are more kinds than monsters to keep", |Input { nums }, _| {
        kinds(nums) > nums.len() / 2
    }),
    Trait::new(
        "spare-places",
        "there are fewer kinds than monsters to keep",
        |Input { nums }, &most| most < nums.len() / 2,
    ),
    Trait::new(
        "scattered-kind",
        "another kind stands between two monsters of one kind",
        |Input { nums }, _| nums.chunk_by(|a, b| a == b).count() > kinds(nums),
    ),
    Trait::new(
        "high-kind-repeats",
        "a kind above 127 occurs more than once",
        |Input { nums }, _| {
            (0..nums.len()).any(|at| nums[at] > 127 && nums[..at].contains(&nums[at]))
        },
    ),
];

fn kinds(nums: &[i32]) -> usize {
    nums.iter().collect::<HashSet<_>>().len()
}
