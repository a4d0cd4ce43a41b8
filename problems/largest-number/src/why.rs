//! The best order, and what some orders that look as good would make.

use harness::{listed, text};

use crate::{Answer, Input};

/// How many worse orders are shown.
const MOST_SWAPS: usize = 3;

pub fn explain(Input { numbers }: &Input, lines: &mut Vec<String>) -> Answer {
    if numbers.iter().all(|&number| number == 0) {
        lines.push(text!("why-zero", "Every entry is 0, and zero is written with one digit: 0."));
        return "0".to_owned();
    }
    let mut pieces: Vec<String> = numbers.iter().map(u32::to_string).collect();
    pieces.sort_by(|a, b| format!("{b}{a}").cmp(&format!("{a}{b}")));
    let largest = pieces.concat();
    lines.push(text!("why-order", "A best order: {order}.", order = listed(&pieces, ", ")));

    let swaps = (1..pieces.len()).filter_map(|at| {
        let (first, second) = (&pieces[at - 1], &pieces[at]);
        let mut swapped = pieces.clone();
        swapped.swap(at - 1, at);
        let less = swapped.concat();
        // The second is the greater number, or the first digit does not tell them apart.
        let is_tempting = first.len() < second.len() || first[..1] == second[..1];
        (is_tempting && less != largest).then(|| {
            text!(
                "why-swap",
                "Swapping {first} and {second} makes only {less}.",
                first,
                second,
                less
            )
        })
    });
    lines.extend(swaps.take(MOST_SWAPS));
    lines.push(text!("why-largest", "The best order makes {largest}.", largest));
    largest
}
