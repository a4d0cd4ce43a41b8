//! Send off the heaviest person, with the lightest if both fit.
//!
//! Insight: if the lightest does not fit with the heaviest, nobody does. If they fit, pairing them
//! loses nothing: whoever could have joined the heaviest can join anybody else instead.
//! Cost: O(n log n) to sort, then one step a boat.

use crate::{Answer, Input};

/// The fewest boats.
pub fn solve(Input { people, limit }: &Input) -> Answer {
    let mut weights = people.clone();
    weights.sort_unstable();
    // The slice narrows from both ends, so nobody is shifted.
    let mut waiting = weights.as_slice();
    let mut boats = 0;
    while let [others @ .., heaviest] = waiting {
        waiting = match others {
            [lightest, rest @ ..] if lightest + heaviest <= *limit => rest,
            _ => others,
        };
        boats += 1;
    }
    boats
}
