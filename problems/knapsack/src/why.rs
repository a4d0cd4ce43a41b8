//! The items of a best load.

use harness::{listed, text};

use crate::{Answer, Input, Item};

pub fn explain(input: &Input, lines: &mut Vec<String>) -> Answer {
    let (load, capacity) = (best_load(input), input.capacity);
    if load.is_empty() {
        lines.push(text!("why-nothing", "No item of any value fits, so the answer is 0."));
        return 0;
    }
    if let [at] = load[..] {
        let Item { weight, value } = input.items[at];
        lines.extend([
            text!("why-one-item", "Pack only item {number}, counted from 1.", number = at + 1),
            text!("why-one-weight", "Its weight, {weight}, fits in {capacity}.", weight, capacity),
            text!("why-one-value", "No load that fits is worth more than its {value}.", value),
        ]);
        return value;
    }
    let items = || load.iter().map(|&at| input.items[at]);
    let numbers = listed(load.iter().map(|at| at + 1), ", ");
    let weights = listed(items().map(|it| it.weight), " + ");
    let values = listed(items().map(|it| it.value), " + ");
    let value: Answer = items().map(|it| it.value).sum();
    lines.extend([
        text!("why-load", "The items to pack, each once, counted from 1: {numbers}.", numbers),
        text!("why-weight", "Their weight, {weights}, fits in {capacity}.", weights, capacity),
        text!(
            "why-value",
            "No load that fits is worth more than their {value} ({values}).",
            value,
            values
        ),
    ]);
    value
}

/// The indices of its items.
fn best_load(&Input { capacity, ref items }: &Input) -> Vec<usize> {
    // Row `count` is the best value for each room, of the first `count` items.
    let mut best = vec![vec![0; capacity + 1]];
    for (at, &Item { weight, value }) in items.iter().enumerate() {
        let with_it = |room: usize| room.checked_sub(weight).map_or(0, |it| best[at][it] + value);
        best.push((0..=capacity).map(|room| best[at][room].max(with_it(room))).collect());
    }
    let (mut room, mut load) = (capacity, Vec::new());
    for at in (0..items.len()).rev() {
        if best[at + 1][room] > best[at][room] {
            room -= items[at].weight;
            load.insert(0, at);
        }
    }
    load
}
