//! The pieces, and what holds each of them up.

use std::collections::BTreeSet;

use crate::Piece;

pub const PILLAR: i32 = 0;
pub const BEAM: i32 = 1;

/// The action of a command that adds its piece.
pub const ADD: i32 = 1;

/// A set needs no checks at the edges: a piece off the wall is simply not in it.
pub fn is_supported(frame: &BTreeSet<Piece>, [x, y, kind]: Piece) -> bool {
    let has = |piece: Piece| frame.contains(&piece);
    if kind == PILLAR {
        y == 0 || has([x, y - 1, PILLAR]) || has([x - 1, y, BEAM]) || has([x, y, BEAM])
    } else {
        let is_bridged = has([x - 1, y, BEAM]) && has([x + 1, y, BEAM]);
        has([x, y - 1, PILLAR]) || has([x + 1, y - 1, PILLAR]) || is_bridged
    }
}

/// The rules read backwards: every piece whose support mentions this one. Both kinds occur.
pub fn dependants([x, y, kind]: Piece) -> Vec<Piece> {
    if kind == PILLAR {
        vec![[x, y + 1, PILLAR], [x - 1, y + 1, BEAM], [x, y + 1, BEAM]]
    } else {
        vec![[x, y, PILLAR], [x + 1, y, PILLAR], [x - 1, y, BEAM], [x + 1, y, BEAM]]
    }
}
