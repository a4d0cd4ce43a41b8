//! How often each name starts, and how often it finishes.

use std::collections::BTreeSet;

use harness::{listed, text};

use crate::{Answer, Input};

pub fn explain(Input { participant, completion }: &Input, lines: &mut Vec<String>) -> Answer {
    let count = |names: &[String], name: &String| names.iter().filter(|&it| it == name).count();
    let (all_in, short): (Vec<_>, Vec<_>) = BTreeSet::from_iter(participant)
        .into_iter()
        .partition(|name| count(participant, name) == count(completion, name));
    if !all_in.is_empty() {
        let names = listed(all_in, ", ");
        lines.push(text!("why-all-in", "Equally often in both lists: {names}.", names));
    }
    let name = short[0];
    lines.push(match (count(participant, name), count(completion, name)) {
        (_, 0) => text!("why-missing", "The one who started and did not finish is {name}.", name),
        (starts, finishes) => text!(
            "why-namesakes",
            "Of the {starts} runners called {name}, only {finishes} finished.",
            starts,
            name,
            finishes
        ),
    });
    name.clone()
}
