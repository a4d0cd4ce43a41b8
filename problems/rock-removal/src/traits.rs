//! What may set a failing line of rocks apart.

use harness::Trait;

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

/// A smallest set of rocks without which every gap is at least `gap`.
pub fn must_go(input: &Input, gap: i32) -> Vec<i32> {
    let (inner, near_goal): (Vec<i32>, Vec<i32>) =
        sorted(&input.rocks).into_iter().partition(|rock| input.distance - rock >= gap);
    [too_close(&inner, gap), near_goal].concat()
}

/// The stops, taken in this order, that lie less than `gap` beyond the last one kept.
pub fn too_close(stops: &[i32], gap: i32) -> Vec<i32> {
    let mut last_kept = 0;
    let mut removed = Vec::new();
    for &stop in stops {
        if stop - last_kept >= gap {
            last_kept = stop;
        } else {
            removed.push(stop);
        }
    }
    removed
}

pub fn sorted(rocks: &[i32]) -> Vec<i32> {
    let mut rocks = rocks.to_vec();
    rocks.sort_unstable();
    rocks
}
