//! What may set a failing line of rocks apart.

use harness::Trait;

use crate::gaps::{must_go, sorted};
use crate::{Answer, Input};

pub const ALL: &[Trait<Input, Answer>] = &[
    Trait::new("out-of-order", "the rocks are not given in order", |input, _| {
        !input.rocks.is_sorted()
    }),
    Trait::new("text-order-differs", "the positions sort differently as text", |input, _| {
        !sorted(&input.rocks).iter().map(i32::to_string).is_sorted()
    }),
    Trait::new("spare-removal", "fewer than n removals give the same answer", |input, &gap| {
        has_spare_removal(input, gap)
    }),
    Trait::new(
        "rock-near-goal",
        "the gap from the furthest rock to the goal is shorter than the answer",
        |input, &gap| input.rocks.iter().any(|rock| input.distance - rock < gap),
    ),
    Trait::new("all-removed", "every rock is removed", |input, _| input.n == input.rocks.len()),
];

pub fn has_spare_removal(input: &Input, gap: i32) -> bool {
    must_go(input, gap).len() < input.n
}
