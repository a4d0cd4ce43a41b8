//! Rank the papers, most cited first, and count those with at least their rank in citations.
//!
//! Insight: h works exactly when the paper of rank h has h citations, as all before it have no
//! fewer. Ranks rise while citations fall, so the ranks that work are 1 to the answer.
//! Cost: one sort, O(n log n).

use crate::{Answer, Input};

/// The h-index.
pub fn solve(Input { citations }: &Input) -> Answer {
    let mut ranked = citations.clone();
    ranked.sort_unstable_by(|a, b| b.cmp(a));
    // Counting needs no special case for when every paper qualifies, or none.
    ranked.into_iter().zip(1..).take_while(|&(cited, rank)| cited >= rank).count()
}
