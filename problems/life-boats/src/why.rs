//! Who goes in which boat.

use harness::{listed, text};

use crate::{Answer, Input};

pub fn explain(&Input { ref people, limit }: &Input, lines: &mut Vec<String>) -> Answer {
    let mut weights = people.clone();
    weights.sort_unstable();
    let (pairs, alone) = board(&weights, limit);
    if !pairs.is_empty() {
        let pairs = listed(pairs.iter().map(|[a, b]| format!("{a} + {b}")), ", ");
        lines.push(text!("why-pairs", "Two to a boat: {pairs}.", pairs));
    }
    if pairs.iter().any(|[a, b]| a + b == limit) {
        lines.push(text!("why-exact", "A boat may carry exactly the limit of {limit}.", limit));
    }
    if !alone.is_empty() {
        lines.push(text!("why-alone", "Alone in a boat: {all}.", all = listed(&alone, ", ")));
    }
    if let [a, b, ..] = alone[..] {
        lines.push(text!(
            "why-too-heavy",
            "No two of those can share: even {a} + {b} is over {limit}.",
            a,
            b,
            limit
        ));
    }
    if let [a, b, c, ..] = weights[..]
        && a + b + c <= limit
    {
        lines.push(text!(
            "why-two-seats",
            "{a} + {b} + {c} is within the limit, but a boat takes only two.",
            a,
            b,
            c
        ));
    }
    let (pairs, alone) = (pairs.len(), alone.len());
    let boats = pairs + alone;
    lines.push(text!(
        "why-boats",
        "Boats: {pairs} with two + {alone} with one = {boats}.",
        pairs,
        alone,
        boats
    ));
    boats
}

/// Of sorted weights, as many pairs as there can be, and those who are left, lightest first.
fn board(mut waiting: &[u32], limit: u32) -> (Vec<[u32; 2]>, Vec<u32>) {
    let (mut pairs, mut alone) = (Vec::new(), Vec::new());
    while let &[ref others @ .., heaviest] = waiting {
        waiting = match others {
            &[lightest, ref rest @ ..] if lightest + heaviest <= limit => {
                pairs.push([lightest, heaviest]);
                rest
            }
            _ => {
                alone.insert(0, heaviest);
                others
            }
        };
    }
    (pairs, alone)
}
