//! Try every set of rings to take.
//!
//! Insight: a ring is worth one arrow more than the opponent has there, or none. Any other arrow
//! changes no score, and does more for the tie-break in the 0 ring.
//! Cost: 2¹⁰ sets of rings, each scored in ten steps.

use crate::model::{lead, lowest_ring_first, plans};
use crate::{Answer, Input};

/// The placement with the greatest lead, or `[-1]` if none wins.
pub fn solve(input: &Input) -> Answer {
    plans(input)
        .filter(|mine| lead(mine, &input.info) > 0)
        .max_by_key(|mine| (lead(mine, &input.info), lowest_ring_first(*mine)))
        .map_or(vec![-1], Vec::from)
}
