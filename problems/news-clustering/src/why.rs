//! The pairs of each headline, and those of the intersection and the union.

use std::collections::BTreeSet;

use harness::{listed, text};

use crate::model::{Counts, SCALE, count_pairs};
use crate::{Answer, Input};

pub fn explain(Input { str1, str2 }: &Input, lines: &mut Vec<String>) -> Answer {
    let [first, second] = [str1, str2].map(|it| count_pairs(it, u8::is_ascii_alphabetic));
    for (name, counts) in [("str1", &first), ("str2", &second)] {
        let pairs = shown(&with_repeats(counts));
        lines.push(text!("why-pairs", "The pairs of {name}, in lower case: {pairs}.", name, pairs));
    }
    let neighbours =
        [str1, str2].into_iter().flat_map(|it| (1..it.len()).map(|at| &it[at - 1..=at]));
    let dropped: BTreeSet<&str> =
        neighbours.filter(|pair| !pair.bytes().all(|it| it.is_ascii_alphabetic())).collect();
    if !dropped.is_empty() {
        let pairs = listed(dropped.iter().map(|pair| format!("\"{pair}\"")), ", ");
        lines.push(text!("why-dropped", "Not two letters, so left out: {pairs}.", pairs));
    }
    let [intersection, union] = [usize::min, usize::max].map(|pick| merged(&first, &second, pick));
    if union.is_empty() {
        lines.push(text!(
            "why-no-pairs",
            "With no pair in either, the similarity is 1, which gives 65536."
        ));
        return SCALE;
    }
    let (shared, all) = (intersection.len(), union.len());
    let answer = SCALE * shared / all;
    lines.extend([
        text!(
            "why-intersection",
            "The intersection, of size {shared}: {pairs}.",
            shared,
            pairs = shown(&intersection)
        ),
        text!("why-union", "The union, of size {all}: {pairs}.", all, pairs = shown(&union)),
        if answer * all == SCALE * shared {
            text!("why-exact", "65536 × {shared} ÷ {all} = {answer}.", shared, all, answer)
        } else {
            text!(
                "why-rounded",
                "65536 × {shared} ÷ {all}, rounded down, is {answer}.",
                shared,
                all,
                answer
            )
        },
    ]);
    answer
}

/// Each pair as often as `pick` says, given its two counts.
fn merged(first: &Counts, second: &Counts, pick: fn(usize, usize) -> usize) -> Vec<String> {
    let count = |counts: &Counts, pair| counts.get(pair).copied().unwrap_or(0);
    let pairs = first.keys().chain(second.keys());
    with_repeats(
        &pairs.map(|pair| (*pair, pick(count(first, pair), count(second, pair)))).collect(),
    )
}

fn with_repeats(counts: &Counts) -> Vec<String> {
    counts.iter().flat_map(|(pair, &count)| vec![pair.escape_ascii().to_string(); count]).collect()
}

fn shown(pairs: &[String]) -> String {
    if pairs.is_empty() { text!("why-none", "none") } else { listed(pairs, ", ") }
}
