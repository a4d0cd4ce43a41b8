//! What may set a failing list of items apart.

use harness::Trait;

use crate::{Answer, Input, Item, reference};

pub const ALL: &[Trait<Input, Answer>] = &[
    Trait::new("full-bag", "every best load weighs exactly K", |input, &best| {
        reference::solve(&Input { capacity: input.capacity - 1, ..input.clone() }) < best
    }),
    Trait::new("skips-valuable", "no best load is just the top items by value", |input, &best| {
        !top_items_reach(input, best, |item, bar| item.value >= bar.value)
    }),
    Trait::new(
        "skips-dense",
        "no best load is just the top items by value per weight",
        |input, &best| {
            !top_items_reach(input, best, |item, bar| {
                item.value as usize * bar.weight >= bar.value as usize * item.weight
            })
        },
    ),
    Trait::new(
        "light-item",
        "an item worth more than 0 weighs at most half of K",
        |Input { capacity, items }, _| {
            items.iter().any(|item| item.value > 0 && 2 * item.weight <= *capacity)
        },
    ),
    Trait::new("heavy-item", "an item is too heavy for the bag", |Input { capacity, items }, _| {
        items.iter().any(|item| item.weight > *capacity)
    }),
    Trait::new("exact-item", "an item weighs exactly K", |Input { capacity, items }, _| {
        items.iter().any(|item| item.weight == *capacity)
    }),
];

/// Whether all the items that rank with some item or above it, or none at all, make a best load.
fn top_items_reach(input: &Input, best: Answer, ranks_with: fn(&Item, &Item) -> bool) -> bool {
    best == 0
        || input.items.iter().any(|bar| {
            let top = || input.items.iter().filter(|item| ranks_with(item, bar));
            top().map(|item| item.weight).sum::<usize>() <= input.capacity
                && top().map(|item| item.value).sum::<Answer>() == best
        })
}
