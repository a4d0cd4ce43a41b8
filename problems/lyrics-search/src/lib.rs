//! How many words match each query, where a query has wildcards at one end.

mod inputs;
mod limits;
pub mod naive;
mod pitfalls;
pub mod reference;
mod traits;

use harness::{AnyKata, Checked, Generator, Kata, Pitfall, Shape, Solve, Trait};
use serde::{Deserialize, Serialize};

const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz";
const LONGEST_WORD: usize = 10_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub words: Vec<String>,
    pub queries: Vec<String>,
}

pub type Answer = Vec<usize>;

pub struct LyricsSearch;

pub static KATA: AnyKata = AnyKata::of::<LyricsSearch>();

impl Kata for LyricsSearch {
    type Input = Input;
    type Answer = Answer;

    const SLUG: &str = env!("CARGO_PKG_NAME");
    const NAIVE: Solve<Self> = naive::solve;
    const REFERENCE: Solve<Self> = reference::solve;
    const RANDOM: Option<Generator<Self>> = Some(inputs::random);
    const SHAPES: &[Shape<Self>] = inputs::SHAPES;
    const PITFALLS: &[Pitfall<Self>] = pitfalls::ALL;
    const TRAITS: &[Trait<Input, Answer>] = traits::ALL;

    fn validate(input: &Input) -> Checked {
        limits::check(input)
    }
}
