//! Keep each column as a list from the bottom up, and find all of a round's squares before removing.
//!
//! Insight: when blocks leave a list, those above them move down, so falling needs no code and an
//! empty cell needs no marker. A set of places counts a block in two squares once.
//! Cost: a round removes at least four blocks or ends the game, so there are at most m·n/4 + 1.
//! Each takes a few set operations for each of the m·n cells.

use crate::model::{columns, matched, without};
use crate::{Answer, Input};

/// How many blocks are removed.
pub fn solve(input: &Input) -> Answer {
    let mut columns = columns(input);
    let mut removed = 0;
    loop {
        let places = matched(&columns);
        if places.is_empty() {
            return removed;
        }
        removed += places.len();
        columns = without(&columns, &places);
    }
}
