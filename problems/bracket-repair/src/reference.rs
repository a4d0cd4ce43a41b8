//! Cut the string wherever its depth is 0, and put off what the recipe writes after the rest.
//!
//! Insight: inside a shortest balanced piece the depth never touches 0, so it keeps one sign, and
//! the piece is well-formed exactly if it begins with `(`. Each step of the recipe writes something
//! before the repair of the rest, and perhaps something after it. Those endings come out in reverse
//! order, so a stack of them does all that the recursion does.
//! Cost: O(n); each character is read at most twice and written once.

use crate::model::{inside, opposite, pieces};
use crate::{Answer, Input};

/// The well-formed string that the recipe makes of `p`.
pub fn solve(Input { p }: &Input) -> Answer {
    let mut repaired = String::new();
    let mut put_off = Vec::new();
    for piece in pieces(p) {
        if piece.starts_with('(') {
            repaired.push_str(piece);
        } else {
            // Step 4 writes `(` now, and all the rest only after the repair of `v`.
            repaired.push('(');
            put_off.push(inside(piece));
        }
    }
    while let Some(inside) = put_off.pop() {
        repaired.push(')');
        repaired.extend(inside.chars().map(opposite));
    }
    repaired
}
