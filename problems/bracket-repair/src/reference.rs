//! Cut the string wherever its depth is 0, and put off what the recipe writes after the rest.
//!
//! Insight: inside a shortest balanced piece the depth never touches 0, so it keeps one sign, and
//! the piece is well-formed exactly if it begins with `(`. Each step of the recipe writes something
//! before the repair of the rest, and perhaps something after it. Those endings come out in reverse
//! order, so a stack of them does all that the recursion does.
//! Cost: O(n); each character is read at most twice and written once.

use crate::{Answer, Input};

/// The well-formed string that the recipe makes of `p`.
pub fn solve(Input { p }: &Input) -> Answer {
    let mut repaired = String::new();
    let mut put_off = Vec::new();
    for piece in pieces(p) {
        if piece.starts_with('(') {
            repaired.push_str(piece);
        } else {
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

/// Each `u` of the recipe, from left to right.
pub(crate) fn pieces(text: &str) -> Vec<&str> {
    let mut pieces = Vec::new();
    let (mut start, mut depth) = (0, 0);
    for (place, bracket) in text.char_indices() {
        depth += if bracket == '(' { 1 } else { -1 };
        if depth == 0 {
            pieces.push(&text[start..=place]);
            start = place + 1;
        }
    }
    pieces
}

pub(crate) fn inside(piece: &str) -> &str {
    &piece[1..piece.len() - 1]
}

pub(crate) fn opposite(bracket: char) -> char {
    if bracket == '(' { ')' } else { '(' }
}
