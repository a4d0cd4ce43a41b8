//! The stated limits. Which pieces are present depends on which commands were ignored. That is
//! worked out afresh, so that a bug in a solution cannot change which inputs are valid.

use std::collections::HashSet;

use harness::{Checked, Violation, text, validate};

use crate::{ADD, BEAM, Input, PILLAR, Piece, REMOVE};

pub fn check(Input { n, build_frame }: &Input) -> Checked {
    validate::within("n", *n, 5..=100)?;
    validate::length("build_frame", build_frame, 1..=1_000)?;
    let mut site = Site::default();
    for (number, &[x, y, kind, action]) in (1..).zip(build_frame) {
        let piece = [x, y, kind];
        let command = format_args!("[{x}, {y}, {kind}, {action}]");
        let complaint = match action {
            _ if ![PILLAR, BEAM].contains(&kind) => text!(
                "unknown-piece",
                "has {command} as command {number}, which names no piece: a must be 0 or 1",
                command,
                number
            ),
            _ if !fits(*n, piece) => text!(
                "misplaced-piece",
                "has {command} as command {number}, which reaches off the wall, or lays a beam on \
                 the ground",
                command,
                number
            ),
            ADD if site.has(piece) => text!(
                "already-there",
                "has {command} as command {number}, which adds a piece that is there already",
                command,
                number
            ),
            REMOVE if !site.has(piece) => text!(
                "not-there",
                "has {command} as command {number}, which removes a piece that is not there",
                command,
                number
            ),
            ADD | REMOVE => {
                site.toggle(piece);
                continue;
            }
            _ => text!(
                "unknown-action",
                "has {command} as command {number}, which names no action: b must be 0 or 1",
                command,
                number
            ),
        };
        return Err(Violation::new("build_frame", complaint));
    }
    Ok(())
}

pub fn fits(n: i32, [x, y, kind]: Piece) -> bool {
    let (along, across) = if kind == PILLAR { (y, x) } else { (x, y) };
    (0..n).contains(&along) && (0..=n).contains(&across) && (kind, y) != (BEAM, 0)
}

/// Every piece that starts within one unit of this one, on the wall or off it.
pub fn around([x, y, _]: Piece) -> impl Iterator<Item = Piece> {
    let points = (x - 1..=x + 1).flat_map(move |x| (y - 1..=y + 1).map(move |y| (x, y)));
    points.flat_map(|(x, y)| [[x, y, PILLAR], [x, y, BEAM]])
}

#[derive(Default)]
pub struct Site(HashSet<Piece>);

impl Site {
    pub fn has(&self, piece: Piece) -> bool {
        self.0.contains(&piece)
    }

    /// Adds an absent piece or removes a present one, if the frame allows it.
    pub fn toggle(&mut self, piece: Piece) {
        if self.0.remove(&piece) {
            if around(piece).any(|other| self.has(other) && !self.would_hold(other)) {
                self.0.insert(piece);
            }
        } else if self.would_hold(piece) {
            self.0.insert(piece);
        }
    }

    pub fn would_hold(&self, [x, y, kind]: Piece) -> bool {
        let tops_a_pillar = |x| self.has([x, y - 1, PILLAR]);
        let beams = |xs: [i32; 2]| xs.into_iter().filter(|&x| self.has([x, y, BEAM])).count();
        match kind {
            PILLAR => y == 0 || tops_a_pillar(x) || beams([x - 1, x]) > 0,
            _ => (x..=x + 1).any(tops_a_pillar) || beams([x - 1, x + 1]) == 2,
        }
    }
}
