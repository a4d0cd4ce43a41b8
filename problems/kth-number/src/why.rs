//! Each command's copy, before and after it is sorted.

use harness::{listed, text};

use crate::{Answer, Input};

pub fn explain(Input { array, commands }: &Input, lines: &mut Vec<String>) -> Answer {
    if commands.len() > 1 {
        lines.push(text!("why-original", "Every command copies from the original array."));
    }
    let (mut results, mut has_ties) = (Vec::new(), false);
    for command in commands {
        let (i, j, k) = (command[0], command[1], command[2]);
        let mut part = array[i - 1..j].to_vec();
        let copy = listed(&part, " ");
        part.sort_unstable();
        lines.push(text!(
            "why-command",
            "Items {i} to {j}: {copy}. Sorted: {sorted}. Place {k} has {result}.",
            i,
            j,
            copy,
            sorted = listed(&part, " "),
            k,
            result = part[k - 1]
        ));
        has_ties |= part[..k].windows(2).any(|pair| pair[0] == pair[1]);
        results.push(part[k - 1]);
    }
    if has_ties {
        lines.push(text!("why-ties", "Equal values each take a place."));
    }
    lines.push(text!("why-results", "The results: {all}.", all = listed(&results, ", ")));
    results
}
