//! What may set a failing wall apart.

use harness::Trait;

use crate::{Answer, Input, reference};

pub const ALL: &[Trait<Input, Answer>] = &[
    Trait::new("everyone", "the job can be done, but takes every friend", |input, &needed| {
        needed == input.dist.len() as Answer
    }),
    Trait::new(
        "three-friends",
        "the job can be done, but takes three friends or more",
        |_, &needed| needed >= 3,
    ),
    Trait::new("one-friend", "one friend is enough", |_, &needed| needed == 1),
    Trait::new(
        "round-the-mark",
        "every best plan walks the gap from last spot to first",
        |input, &needed| {
            // Nobody can cross that gap once it is longer than all the walks together.
            let n = input.n + input.dist.iter().sum::<i32>();
            reference::solve(&Input { n, ..input.clone() }) != needed
        },
    ),
    Trait::new(
        "full-distance",
        "every best plan needs some friend's full distance",
        |input, &needed| {
            let dist = input.dist.iter().map(|distance| distance - 1).collect();
            reference::solve(&Input { dist, ..input.clone() }) != needed
        },
    ),
    Trait::new("spot-on-the-mark", "a weak spot is at 0", |input, _| input.weak.contains(&0)),
];
