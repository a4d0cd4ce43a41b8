//! The first idea: leave the first item or pack it, and recurse on the rest.
//!
//! Cost: every subset that fits is tried, and when the items are light that is all 2ᴺ of them.

use crate::{Answer, Input, Item};

pub fn solve(Input { capacity, items }: &Input) -> Answer {
    most_value(items, *capacity)
}

fn most_value(items: &[Item], room: usize) -> Answer {
    let [item, rest @ ..] = items else { return 0 };
    let left_out = most_value(rest, room);
    match room.checked_sub(item.weight) {
        Some(room) => left_out.max(item.value + most_value(rest, room)),
        None => left_out,
    }
}
