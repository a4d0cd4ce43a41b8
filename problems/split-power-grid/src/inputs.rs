//! Random trees, and the large ones that recipes name.

use harness::{Rng, Shape};

use crate::{Input, SplitPowerGrid};

pub const SHAPES: &[Shape<SplitPowerGrid>] = &[
    // The deepest search, and the most passes for a group that grows along the list.
    Shape::new("path", |rng, n| disguised(rng, n, |_, tower| tower - 1)),
    Shape::new("star", |rng, n| disguised(rng, n, |_, _| 1)),
    Shape::new("mixed", |rng, n| disguised(rng, n, |rng, tower| rng.between(1..=tower - 1))),
];

/// Thin and bushy trees. Some have a hub at one end, far from the best cut.
pub fn random(rng: &mut Rng, size: usize) -> Input {
    let reach = *rng.pick(&[1, 2, 3, size]);
    let hub = if rng.chance(0.3) { 4 } else { 0 };
    let parent = |rng: &mut Rng, tower: usize| {
        if tower <= hub { 1 } else { tower - rng.between(1..=reach.min(tower - 1)) }
    };
    if rng.chance(0.25) { tree(rng, size, parent) } else { disguised(rng, size, parent) }
}

/// A tower cannot go without its wires, so merge the two ends of one wire.
pub fn simpler(Input { n, wires }: &Input) -> Vec<Input> {
    let merged = |kept: usize, gone: usize| {
        let heir = |tower| if tower == gone { kept } else { tower };
        let number = |tower| heir(tower) - usize::from(heir(tower) > gone);
        let wires = wires.iter().map(|wire| ordered(wire.map(number)));
        Input { n: n - 1, wires: wires.filter(|[v1, v2]| v1 != v2).collect() }
    };
    wires.iter().flat_map(|&[v1, v2]| [merged(v1, v2), merged(v2, v1)]).collect()
}

/// Joins each tower to the lower one that `parent` picks.
fn tree(rng: &mut Rng, n: usize, parent: impl Fn(&mut Rng, usize) -> usize) -> Input {
    let n = n.max(2);
    Input { n, wires: (2..=n).map(|tower| [parent(rng, tower), tower]).collect() }
}

/// The same, with the towers' numbers and the order of the wires shuffled.
fn disguised(rng: &mut Rng, n: usize, parent: impl Fn(&mut Rng, usize) -> usize) -> Input {
    let Input { n, mut wires } = tree(rng, n, parent);
    let mut numbers: Vec<usize> = (1..=n).collect();
    rng.shuffle(&mut numbers);
    for wire in &mut wires {
        *wire = ordered(wire.map(|tower| numbers[tower - 1]));
    }
    rng.shuffle(&mut wires);
    Input { n, wires }
}

fn ordered([a, b]: [usize; 2]) -> [usize; 2] {
    [a.min(b), a.max(b)]
}
