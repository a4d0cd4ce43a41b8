//! The first attempt: try each command on a copy of the list, and inspect the whole frame.
//!
//! Cost: every command tests every piece, and every test searches the list, so the time is cubic.
//! With at most 1,000 commands that just passes.

use crate::{ADD, Answer, BEAM, Input, PILLAR, Piece};

pub fn solve(Input { build_frame, .. }: &Input) -> Answer {
    let mut frame: Vec<Piece> = Vec::new();
    for &[x, y, kind, action] in build_frame {
        let mut changed = frame.clone();
        if action == ADD {
            changed.push([x, y, kind]);
        } else {
            changed.retain(|&piece| piece != [x, y, kind]);
        }
        if is_sound(&changed) {
            frame = changed;
        }
    }
    frame.sort_unstable();
    frame
}

fn is_sound(frame: &[Piece]) -> bool {
    let pillar = |x, y| frame.contains(&[x, y, PILLAR]);
    let beam = |x, y| frame.contains(&[x, y, BEAM]);
    frame.iter().all(|&[x, y, kind]| {
        if kind == PILLAR {
            y == 0 || pillar(x, y - 1) || beam(x - 1, y) || beam(x, y)
        } else {
            pillar(x, y - 1) || pillar(x + 1, y - 1) || (beam(x - 1, y) && beam(x + 1, y))
        }
    })
}
