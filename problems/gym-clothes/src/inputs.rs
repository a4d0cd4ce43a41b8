//! Random classes in which students compete for spare kits, and the full ones that recipes name.

use harness::{Rng, Shape};

use crate::{GymClothes, Input};

pub const SHAPES: &[Shape<GymClothes>] = &[
    // The most choices, for a solution that tries them all.
    Shape::new("alternating", |rng, n| class(rng, 0, n, 1.0)),
    Shape::new("mixed", |rng, n| class(rng, 0, n, 0.3)),
];

/// The listed students often lie on both sides of 10, where the order of text goes wrong.
pub fn random(rng: &mut Rng, size: usize) -> Input {
    let skipped = if size >= 4 && rng.chance(0.4) { rng.between(5..=8) } else { 0 };
    let regularity = *rng.pick(&[0.0, 0.6, 0.9]);
    let mut input = class(rng, skipped, (skipped + size).min(30), regularity);
    if rng.chance(0.4) {
        input.lost.sort_unstable();
        input.reserve.sort_unstable();
    }
    input
}

/// `regularity` is the chance that a student keeps to the pattern of robbed and lending in turn.
fn class(rng: &mut Rng, skipped: usize, n: usize, regularity: f64) -> Input {
    let n = n.max(2);
    let robbed_parity = rng.between(0..=1);
    let mut input = Input { n, lost: Vec::new(), reserve: Vec::new() };
    for student in skipped + 1..=n {
        let is_regular = rng.chance(regularity);
        let is_robbed = student % 2 == robbed_parity;
        for (list, by_pattern) in [(&mut input.lost, is_robbed), (&mut input.reserve, !is_robbed)] {
            let is_listed = if is_regular { by_pattern } else { rng.chance(0.5) };
            list.extend(is_listed.then_some(student));
        }
    }
    for list in [&mut input.lost, &mut input.reserve] {
        if list.is_empty() {
            list.push(rng.between(1..=n));
        }
        rng.shuffle(list);
    }
    input
}

/// The class without one student, with those above renumbered.
pub fn simpler(Input { n, lost, reserve }: &Input) -> Vec<Input> {
    let without = |gone: usize| {
        let renumber = |list: &[usize]| {
            list.iter().filter(|&&it| it != gone).map(|&it| it - usize::from(it > gone)).collect()
        };
        Input { n: n - 1, lost: renumber(lost), reserve: renumber(reserve) }
    };
    (1..=*n).map(without).collect()
}
