//! Count each headline's pairs, and compare the counts.
//!
//! Insight: a multiset is a count for each pair. The intersection takes the smaller count, and since
//! min(p, q) + max(p, q) = p + q, the union is all the pairs less the intersection.
//! Cost: one map operation for each character, in a map of at most 26² pairs.

use crate::model::{Counts, SCALE, count_pairs};
use crate::{Answer, Input};

/// The similarity in 65536ths, rounded down.
pub fn solve(Input { str1, str2 }: &Input) -> Answer {
    let first = count_pairs(str1, u8::is_ascii_alphabetic);
    let second = count_pairs(str2, u8::is_ascii_alphabetic);
    similarity(&first, &second)
}

fn similarity(first: &Counts, second: &Counts) -> usize {
    let shared = |(pair, &count)| second.get(pair).map_or(0, |&other| other.min(count));
    let intersection: usize = first.iter().map(shared).sum();
    let union = first.values().chain(second.values()).sum::<usize>() - intersection;
    // Multiplying first leaves only one rounding. An empty union is the case with no pairs at all.
    (intersection * SCALE).checked_div(union).unwrap_or(SCALE)
}
