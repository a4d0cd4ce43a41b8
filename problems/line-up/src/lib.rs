//! An order for students that keeps every "A before B".

mod checker;
mod inputs;
mod limits;
pub mod naive;
mod pitfalls;
pub mod reference;
mod stdio;
mod traits;

use harness::{
    AnyKata, Checked, Checker, Generator, Kata, Pitfall, Shape, Simpler, Solve, Stdio, Trait,
};
use serde::{Deserialize, Serialize};

const MOST_PAIRS: usize = 100_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    /// They are numbered from 1.
    pub students: usize,
    /// The first of each pair must stand somewhere before the second.
    pub pairs: Vec<[usize; 2]>,
}

/// The line, front first.
pub type Answer = Vec<usize>;

pub struct LineUp;

pub static KATA: AnyKata = AnyKata::of::<LineUp>();

impl Kata for LineUp {
    type Input = Input;
    type Answer = Answer;

    const SLUG: &str = env!("CARGO_PKG_NAME");
    const NAIVE: Solve<Self> = naive::solve;
    const REFERENCE: Solve<Self> = reference::solve;
    const RANDOM: Option<Generator<Self>> = Some(inputs::random);
    const SHAPES: &[Shape<Self>] = inputs::SHAPES;
    const PITFALLS: &[Pitfall<Self>] = pitfalls::ALL;
    const TRAITS: &[Trait<Input, Answer>] = traits::ALL;
    const STDIO: Option<Stdio<Self>> = Some(stdio::FORMAT);
    const CHECKER: Option<Checker<Self>> = Some(checker::check);
    const SIMPLER: Option<Simpler<Self>> = Some(inputs::simpler);

    fn validate(input: &Input) -> Checked {
        limits::check(input)
    }
}
