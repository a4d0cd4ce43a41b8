//! Mistakes that people really make.

use harness::Pitfall;

use crate::{Input, MonsterKinds};

pub const ALL: &[Pitfall<MonsterKinds>] = &[
    Pitfall::new(
        "no-half-cap",
        "You count every kind that there is. How many monsters do you get to keep?",
        |Input { nums }| unlike_all_before(nums, |a, b| a == b),
    ),
    Pitfall::new(
        "neighbours-only",
        "You count a new kind wherever two neighbours differ. Do the monsters of one kind have to \
         stand together?",
        |Input { nums }| nums.chunk_by(|a, b| a == b).count().min(nums.len() / 2),
    ),
    Pitfall::new(
        "boxed-equality",
        "Every monster of a kind above 127 counts as a new kind for you. In Java, what does == \
         compare when it is given two Integer objects?",
        |Input { nums }| unlike_all_before(nums, |a, b| a == b && a <= 127).min(nums.len() / 2),
    )
    .only_with(&[("java", "=="), ("java", "!=")]),
];

/// How many monsters are not `alike` any earlier one.
fn unlike_all_before(nums: &[i32], alike: fn(i32, i32) -> bool) -> usize {
    (0..nums.len()).filter(|&at| !nums[..at].iter().any(|&kind| alike(kind, nums[at]))).count()
}
