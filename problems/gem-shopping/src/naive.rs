//! The first attempt: from every start, fill an empty basket until it holds every kind.
//!
//! Cost: each start reads again nearly all that the one before it read, so O(n²).

use std::collections::HashSet;

use crate::{Answer, Input};

pub fn solve(Input { gems }: &Input) -> Answer {
    let kinds = gems.iter().collect::<HashSet<_>>().len();
    let stretch_from = |first: usize| {
        let mut basket = HashSet::new();
        let last = (first..=gems.len()).find(|last| {
            basket.insert(&gems[last - 1]);
            basket.len() == kinds
        })?;
        Some([first, last])
    };
    // Once a start is too late to collect every kind, so are all after it.
    let stretches = (1..=gems.len()).map_while(stretch_from);
    stretches.min_by_key(|&[first, last]| (last - first, first)).expect("the whole row will do")
}
