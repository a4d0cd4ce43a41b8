//! The mean turnaround of a disk that always runs the shortest waiting job.

mod inputs;
pub mod naive;
mod picture;
mod pitfalls;
pub mod reference;
mod timeline;
mod traits;

use harness::{AnyKata, Checked, Draw, Generator, Kata, Pitfall, Shape, Solve, Trait, validate};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub jobs: Vec<Vec<usize>>,
}

pub type Answer = usize;

pub struct DiskScheduler;

pub static KATA: AnyKata = AnyKata::of::<DiskScheduler>();

impl Kata for DiskScheduler {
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

    fn validate(Input { jobs }: &Input) -> Checked {
        validate::grid("jobs", jobs, 1..=500, 2..=2)?;
        validate::each_within("jobs", jobs.iter().map(|job| &job[0]), 0..=1_000)?;
        validate::each_within("jobs", jobs.iter().map(|job| &job[1]), 1..=1_000)
    }
}
