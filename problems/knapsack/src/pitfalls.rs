//! Mistakes that people really make.

use std::cmp::{Ordering, Reverse};

use harness::Pitfall;

use crate::{Answer, Input, Item, Knapsack, reference};

/// The orders in which a sort may leave items that rank alike.
const TIES: [fn(&mut [Item]); 4] = [
    |_| {},
    |items| items.reverse(),
    |items| items.sort_by_key(|item| item.weight),
    |items| items.sort_by_key(|item| Reverse(item.weight)),
];
/// With each of those, a greedy packer either skips an item that does not fit or stops at it.
const GREEDY_VARIANTS: usize = 2 * TIES.len();

pub const ALL: &[Pitfall<Knapsack>] = &[
    Pitfall::with_variants(
        "greedy-ratio",
        "You pack the items with the most value for their weight first. That is right if items can \
         be cut up; what about the room that a whole one leaves unused?",
        GREEDY_VARIANTS,
        |input, variant| {
            greedy(input, variant, |a, b| {
                (a.value as usize * b.weight).cmp(&(b.value as usize * a.weight))
            })
        },
    ),
    Pitfall::with_variants(
        "greedy-value",
        "You pack the most valuable items first. What could have gone into the room that one of \
         them takes?",
        GREEDY_VARIANTS,
        |input, variant| greedy(input, variant, |a, b| a.value.cmp(&b.value)),
    ),
    Pitfall::new(
        "reuses-items",
        "You pack one item several times. When you read the entry for a smaller bag, has this same \
         item already changed it?",
        reusing_items,
    ),
    Pitfall::new(
        "never-full",
        "Your bag always keeps one unit of room spare. May a load weigh exactly K?",
        |input: &Input| reference::solve(&Input { capacity: input.capacity - 1, ..input.clone() }),
    ),
    Pitfall::new(
        "value-first",
        "You take each item's weight for its value, and its value for its weight. Which comes \
         first on a line?",
        |Input { capacity, items }| {
            let swap =
                |item: &Item| Item { weight: item.value as usize, value: item.weight as u32 };
            reference::solve(&Input {
                capacity: *capacity,
                items: items.iter().map(swap).collect(),
            })
        },
    ),
];

/// Packs the items that `rank` calls greater first.
fn greedy(input: &Input, variant: usize, rank: fn(&Item, &Item) -> Ordering) -> Answer {
    let (mut items, stops_at_misfit) = (input.items.clone(), variant % 2 == 1);
    TIES[variant / 2](&mut items);
    items.sort_by(|a, b| rank(b, a));
    let (mut room, mut packed) = (input.capacity, 0);
    for Item { weight, value } in items {
        if weight <= room {
            room -= weight;
            packed += value;
        } else if stops_at_misfit {
            break;
        }
    }
    packed
}

fn reusing_items(&Input { capacity, ref items }: &Input) -> Answer {
    let mut best = vec![0; capacity + 1];
    for &Item { weight, value } in items {
        for room in weight..=capacity {
            best[room] = best[room].max(best[room - weight] + value);
        }
    }
    best[capacity]
}
