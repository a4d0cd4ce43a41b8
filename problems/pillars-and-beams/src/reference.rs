//! Make the change, ask the rules, and undo it if they object.
//!
//! Insight: removal needs no rules of its own. Take the piece away, and put the usual question to
//! the few pieces that could have rested on it. Adding a piece can harm no other.
//! Cost: a constant number of set operations a command, each logarithmic in the number of pieces.

use std::collections::BTreeSet;

use crate::model::{ADD, dependants, is_supported};
use crate::{Answer, Input, Piece};

/// The pieces that are left. The set already holds them in the order that is asked for.
pub fn solve(Input { build_frame, .. }: &Input) -> Answer {
    let mut frame = BTreeSet::new();
    for &[x, y, kind, action] in build_frame {
        if action == ADD {
            try_to_add(&mut frame, [x, y, kind]);
        } else {
            try_to_remove(&mut frame, [x, y, kind]);
        }
    }
    frame.into_iter().collect()
}

fn try_to_add(frame: &mut BTreeSet<Piece>, piece: Piece) {
    if is_supported(frame, piece) {
        frame.insert(piece);
    }
}

fn try_to_remove(frame: &mut BTreeSet<Piece>, piece: Piece) {
    frame.remove(&piece);
    let falls = |other: Piece| frame.contains(&other) && !is_supported(frame, other);
    if dependants(piece).into_iter().any(falls) {
        frame.insert(piece);
    }
}
