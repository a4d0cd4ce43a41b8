//! The most even split of a tree of towers that cutting one wire can give.

mod inputs;
pub mod naive;
mod picture;
mod pitfalls;
pub mod reference;
mod traits;

use harness::{
    AnyKata, Checked, Draw, Generator, Kata, Pitfall, Shape, Simpler, Solve, Trait, text, validate,
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub n: usize,
    pub wires: Vec<[usize; 2]>,
}

pub type Answer = usize;

pub struct SplitPowerGrid;

pub static KATA: AnyKata = AnyKata::of::<SplitPowerGrid>();

impl Kata for SplitPowerGrid {
    type Input = Input;
    type Answer = Answer;

    const SLUG: &str = env!("CARGO_PKG_NAME");
    const NAIVE: Solve<Self> = naive::solve;
    const REFERENCE: Solve<Self> = reference::solve;
    const RANDOM: Option<Generator<Self>> = Some(inputs::random);
    const SHAPES: &[Shape<Self>] = inputs::SHAPES;
    const PITFALLS: &[Pitfall<Self>] = pitfalls::ALL;
    const TRAITS: &[Trait<Input, Answer>] = traits::ALL;
    const PICTURE: Option<Draw<Self>> = Some(picture::draw);
    const SIMPLER: Option<Simpler<Self>> = Some(inputs::simpler);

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
}
