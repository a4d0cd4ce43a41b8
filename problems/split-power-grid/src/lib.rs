//! The most even split of a tree of towers that cutting one wire can give.

mod inputs;
pub mod naive;
mod outline;
mod picture;
mod pitfalls;
pub mod reference;
mod traits;
mod why;

use harness::{Checked, text, validate};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub n: usize,
    pub wires: Vec<[usize; 2]>,
}

pub type Answer = usize;

harness::kata!(
    SplitPowerGrid,
    validate,
    RANDOM = inputs::random,
    WHY = why::explain,
    PICTURE = picture::draw,
    SIMPLER = inputs::simpler
);

fn validate(Input { n, wires }: &Input) -> Checked {
    validate::within("n", *n, 2..=100)?;
    validate::length("wires", wires, n - 1..=n - 1)?;
    validate::each_within("wires", wires.iter().flatten(), 1..=*n)?;
    let complaint = text!("lower-tower-first", "holds a wire whose v1 is not below its v2");
    validate::that("wires", wires.iter().all(|[v1, v2]| v1 < v2), &complaint)?;

    // With n - 1 wires, the towers are one tree unless a wire closes a loop.
    let complaint = text!("not-a-tree", "does not join the towers into one tree");
    let mut groups: Vec<usize> = (0..=*n).collect();
    for wire in wires {
        let [kept, merged] = wire.map(|tower| groups[tower]);
        validate::that("wires", kept != merged, &complaint)?;
        groups.iter_mut().filter(|group| **group == merged).for_each(|group| *group = kept);
    }
    Ok(())
}
