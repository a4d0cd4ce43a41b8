//! The stretch to buy, and the others that are as short.

use std::collections::HashSet;

use harness::{listed, text};

use crate::{Answer, Input};

pub fn explain(input: &Input, lines: &mut Vec<String>) -> Answer {
    let stretches = stretches(input);
    let best @ [first, last] = best(&stretches);
    let kinds = listed(kinds(input), ", ");
    let gems = listed(&input.gems[first - 1..last], ", ");
    lines.extend([
        text!("why-kinds", "The kinds: {kinds}.", kinds),
        if first == last {
            text!("why-one-gem", "Position {first}, counted from 1, holds {gems}.", first, gems)
        } else {
            text!(
                "why-stretch",
                "Positions {first} to {last}, counted from 1, hold {gems}.",
                first,
                last,
                gems
            )
        },
    ]);
    let ties: Vec<_> =
        stretches.iter().filter(|&&it| it != best && length(it) == length(best)).collect();
    if !ties.is_empty() {
        let ties = listed(ties.iter().map(|it| format!("{it:?}")), ", ");
        lines.push(text!(
            "why-ties",
            "As short and with every kind, but further right: {ties}.",
            ties
        ));
    }
    lines.push(told(best));
    best
}

/// In the order of their first gems.
pub fn kinds(Input { gems }: &Input) -> Vec<&String> {
    let mut seen = HashSet::new();
    gems.iter().filter(|&gem| seen.insert(gem)).collect()
}

/// From the left, those that hold every kind and can spare neither end.
pub fn stretches(input: &Input) -> Vec<Answer> {
    let kinds = kinds(input);
    let ending_at = |last: usize| {
        let latest = |&kind: &&String| input.gems[..last].iter().rposition(|gem| gem == kind);
        // `None` is the least, and means that a kind is missing.
        Some([kinds.iter().map(latest).min()?? + 1, last])
    };
    let mut stretches: Vec<Answer> = (1..=input.gems.len()).filter_map(ending_at).collect();
    stretches.dedup_by_key(|&mut [first, _]| first);
    stretches
}

/// The first of the shortest.
pub fn best(stretches: &[Answer]) -> Answer {
    *stretches.iter().min_by_key(|&&it| length(it)).expect("the whole row holds every kind")
}

pub fn length([first, last]: Answer) -> usize {
    last - first + 1
}

pub fn told([first, last]: Answer) -> String {
    text!(
        "why-best",
        "No shorter stretch holds every kind, so the answer is [{first}, {last}].",
        first,
        last
    )
}
