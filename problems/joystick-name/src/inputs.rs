//! Random names with runs of A's, and the long ones that recipes name.

use harness::{Rng, Shape};

use crate::{Input, JoystickName};

const OTHERS: &str = "BCDEFGHIJKLMNOPQRSTUVWXYZ";

pub const SHAPES: &[Shape<JoystickName>] = &[
    Shape::new("long-gap", with_gap),
    // Eight positions to visit, so a solution may try them in every order.
    Shape::new("scattered", |rng, length| {
        let piece = |at: usize| rng.word(1, if [1, 3].contains(&(at % 5)) { OTHERS } else { "A" });
        Input { name: (0..length).map(piece).collect() }
    }),
];

pub fn random(rng: &mut Rng, size: usize) -> Input {
    if rng.chance(0.5) {
        return with_gap(rng, size);
    }
    let letters = *rng.pick(&["AB", "AAAB", "AAAAAAMNOZ", "AAAAAAAABCYZ", OTHERS]);
    Input { name: rng.word(size, letters) }
}

/// A long run of A's between two short sides, which makes it worth turning round.
fn with_gap(rng: &mut Rng, length: usize) -> Input {
    let head = rng.between(1..=length.div_ceil(3));
    let tail = rng.between(0..=length / 3);
    let letters = *rng.pick(&["AB", "ABBZ", OTHERS]);
    let pieces =
        [rng.word(head, letters), "A".repeat(length - head - tail), rng.word(tail, letters)];
    Input { name: pieces.concat() }
}
