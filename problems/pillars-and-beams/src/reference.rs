//! Make the change, ask the rules, and undo it if they object.
//!
//! Insight: removal needs no rules of its own. Take the piece away, and put the usual question to
//! the few pieces that could have rested on it. Adding a piece can harm no other.
//! Cost: a constant number of set operations a command, each logarithmic in the number of pieces.

use std::collections::BTreeSet;

use crate::{ADD, Answer, BEAM, Command, Input, PILLAR, Piece};

/// The pieces that are left. The set already holds them in the order that is asked for.
pub fn solve(Input { build_frame, .. }: &Input) -> Answer {
    let mut frame = BTreeSet::new();
    for &command in build_frame {
        obey(&mut frame, command);
    }
    frame.into_iter().collect()
}

/// Carries out a command, or else names a piece that it would leave without support.
pub(crate) fn obey(frame: &mut BTreeSet<Piece>, [x, y, kind, action]: Command) -> Option<Piece> {
    let piece = [x, y, kind];
    if action == ADD {
        if !is_supported(frame, piece) {
            return Some(piece);
        }
        frame.insert(piece);
        return None;
    }
    frame.remove(&piece);
    let falls = |&other: &Piece| frame.contains(&other) && !is_supported(frame, other);
    let fallen = dependants(piece).into_iter().find(falls);
    if fallen.is_some() {
        frame.insert(piece);
    }
    fallen
}

/// A set needs no checks at the edges: a piece off the wall is simply not in it.
pub(crate) fn is_supported(frame: &BTreeSet<Piece>, [x, y, kind]: Piece) -> bool {
    let has = |piece: Piece| frame.contains(&piece);
    if kind == PILLAR {
        y == 0 || has([x, y - 1, PILLAR]) || has([x - 1, y, BEAM]) || has([x, y, BEAM])
    } else {
        let is_bridged = has([x - 1, y, BEAM]) && has([x + 1, y, BEAM]);
        has([x, y - 1, PILLAR]) || has([x + 1, y - 1, PILLAR]) || is_bridged
    }
}

/// The rules read backwards: every piece whose support mentions this one. Both kinds occur.
pub(crate) fn dependants([x, y, kind]: Piece) -> Vec<Piece> {
    if kind == PILLAR {
        vec![[x, y + 1, PILLAR], [x - 1, y + 1, BEAM], [x, y + 1, BEAM]]
    } else {
        vec![[x, y, PILLAR], [x + 1, y, PILLAR], [x - 1, y, BEAM], [x + 1, y, BEAM]]
    }
}
