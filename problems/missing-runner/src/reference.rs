//! Count the finishers of each name, and let every starter claim one finish.
//!
//! Insight: runners who share a name cannot be told apart, so all that matters is how often each
//! name occurs. A hash map finds that count at once, where a list has to be searched.
//! Cost: one pass over each list, so O(n) on average.

use std::collections::HashMap;

use crate::{Answer, Input};

/// The name of the runner who did not finish.
pub fn solve(Input { participant, completion }: &Input) -> Answer {
    // Counts and not a set, which would forget how many runners share a name.
    let mut finishes: HashMap<&str, usize> = HashMap::new();
    for name in completion {
        *finishes.entry(name).or_default() += 1;
    }
    for name in participant {
        match finishes.get_mut(name.as_str()) {
            None | Some(0) => return name.clone(),
            Some(unclaimed) => *unclaimed -= 1,
        }
    }
    unreachable!("there is one starter more than there are finishes")
}
