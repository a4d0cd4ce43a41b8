//! Price the letters one by one, and try every run of A's that the cursor could leave out.
//!
//! Insight: the positions that the cursor visits form one arc around its start, and all the rest
//! must be A's. To cover an arc it goes to one end, turns round once, and goes to the other.
//! Cost: O(n²), for n routes that each scan a run of A's.

use crate::model::{Route, changes};
use crate::{Answer, Input};

/// The fewest moves of both kinds.
pub fn solve(Input { name }: &Input) -> Answer {
    let letters: usize = name.bytes().map(changes).sum();
    let cursor = (0..name.len()).map(|right| Route::reaching(right, name).moves()).min();
    letters + cursor.expect("a name has a letter")
}
