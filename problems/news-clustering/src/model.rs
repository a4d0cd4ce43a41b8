//! The pairs of letters in a headline.

use std::collections::BTreeMap;

/// A similarity of 1.
pub const SCALE: usize = 65_536;

/// How often each pair occurs, in lower case.
pub type Counts = BTreeMap<[u8; 2], usize>;

/// Pairs are cut before they are tested, so that letters never join across a gap.
pub fn count_pairs(headline: &str, is_letter: fn(&u8) -> bool) -> Counts {
    let mut counts = Counts::new();
    for pair in headline.to_ascii_lowercase().as_bytes().windows(2) {
        if pair.iter().all(is_letter) {
            *counts.entry([pair[0], pair[1]]).or_default() += 1;
        }
    }
    counts
}
