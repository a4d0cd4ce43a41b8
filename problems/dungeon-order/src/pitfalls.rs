//! Mistakes that people really make.

use harness::Pitfall;

use crate::{Answer, DungeonOrder, Input, reference};

pub const ALL: &[Pitfall<DungeonOrder>] = &[
    Pitfall::with_variants(
        "greedy-order",
        "You sort once and enter whatever is open. Can a dungeon that is open now use up the \
         stamina that others need?",
        3 * SORT_KEYS.len(),
        |Input { k, dungeons }, variant| {
            let mut sorted = dungeons.clone();
            sorted.sort_by_key(|&[threshold, cost]| {
                (SORT_KEYS[variant / 3](threshold, cost), [0, threshold, -threshold][variant % 3])
            });
            in_order(*k, &sorted)
        },
    ),
    Pitfall::new(
        "strict-threshold",
        "You stay out of a dungeon when your stamina equals its threshold. How much does the \
         statement ask for?",
        |Input { k, dungeons }| reference::solve(&Input { k: k - 1, dungeons: dungeons.clone() }),
    ),
    Pitfall::new(
        "twins-merged",
        "You run only one of two equal dungeons. What tells them apart, if their values do not?",
        |Input { k, dungeons }| {
            let mut dungeons = dungeons.clone();
            dungeons.sort_unstable();
            dungeons.dedup();
            reference::solve(&Input { k: *k, dungeons })
        },
    ),
    Pitfall::with_variants(
        "full-runs-only",
        "You record a count only after every dungeon has been run. What if no order gets that \
         far?",
        2,
        |input, variant| match reference::solve(input) {
            most if most as usize == input.dungeons.len() => most,
            _ => [0, -1][variant],
        },
    ),
    Pitfall::new(
        "never-unmarked",
        "A dungeon that you have tried once stays marked for every other order. What should be \
         undone when the recursion returns?",
        |Input { k, dungeons }| {
            without_unmarking(*k, &mut dungeons.iter().copied().map(Some).collect::<Vec<_>>())
        },
    ),
];

/// What a threshold and a cost are sorted by.
const SORT_KEYS: [fn(i32, i32) -> i32; 4] = [
    |threshold, _| -threshold,
    |threshold, _| threshold,
    |_, cost| cost,
    |threshold, cost| cost - threshold,
];

/// Enters each dungeon that is open when its turn comes.
pub fn in_order(mut stamina: i32, dungeons: &[[i32; 2]]) -> Answer {
    let mut count = 0;
    for &[threshold, cost] in dungeons {
        if stamina >= threshold {
            stamina -= cost;
            count += 1;
        }
    }
    count
}

/// A dungeon that has been taken out of `left` is never put back.
fn without_unmarking(stamina: i32, left: &mut [Option<[i32; 2]>]) -> Answer {
    let mut most = 0;
    for index in 0..left.len() {
        if let Some([_, cost]) = left[index].take_if(|[threshold, _]| stamina >= *threshold) {
            most = most.max(1 + without_unmarking(stamina - cost, left));
        }
    }
    most
}
