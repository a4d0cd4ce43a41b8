//! Which rocks must go for a gap, for the pitfalls, the traits, the explanation and the picture.

use crate::{Answer, Input};

/// The widest gap for which `removals` is at most n, or 0. It is built from its highest bit down.
pub fn widest(input: &Input, removals: impl Fn(i32) -> usize) -> Answer {
    (0..=input.distance.ilog2()).rev().fold(0, |gap, bit| {
        let wider = gap | (1 << bit);
        if wider <= input.distance && removals(wider) <= input.n { wider } else { gap }
    })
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
