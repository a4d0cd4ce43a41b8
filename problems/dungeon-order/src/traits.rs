//! What may set a failing list of dungeons apart.

use harness::Trait;

use crate::pitfalls::in_order;
use crate::{Answer, Input, reference};

pub const ALL: &[Trait<Input, Answer>] = &[
    Trait::new("one-left-out", "no order runs every dungeon", |input, &most| {
        (most as usize) < input.dungeons.len()
    }),
    Trait::new(
        "nothing-to-spare",
        "every best run meets some threshold exactly",
        |Input { k, dungeons }, &most| {
            reference::solve(&Input { k: k - 1, dungeons: dungeons.clone() }) < most
        },
    ),
    Trait::new("twins", "two dungeons are equal", |Input { dungeons, .. }, _| {
        (1..dungeons.len()).any(|index| dungeons[..index].contains(&dungeons[index]))
    }),
    Trait::new(
        "listed-order-loses",
        "going in the listed order is not best",
        |Input { k, dungeons }, &most| in_order(*k, dungeons) < most,
    ),
];
