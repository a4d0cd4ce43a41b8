//! The first idea: note when each cached name was last used, and search for the oldest note.
//!
//! Cost: a miss reads at most cacheSize + 1 notes, so this is enough to pass.

use std::collections::BTreeMap;

use crate::{Answer, Input};

pub fn solve(Input { cache_size, cities }: &Input) -> Answer {
    let mut last_used = BTreeMap::new();
    let mut cost = 0;
    for (time, city) in cities.iter().enumerate() {
        let was_cached = last_used.insert(city.to_uppercase(), time).is_some();
        cost += if was_cached { 1 } else { 5 };
        if last_used.len() > *cache_size {
            let oldest = last_used.values().min().copied();
            last_used.retain(|_, &mut used| Some(used) != oldest);
        }
    }
    cost
}
