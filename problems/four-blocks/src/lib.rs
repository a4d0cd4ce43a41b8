//! The blocks that vanish from a board where squares of four are removed and the rest fall.

mod inputs;
mod model;
pub mod naive;
mod picture;
mod pitfalls;
pub mod reference;
mod traits;

use harness::{
    AnyKata, Checked, Draw, Generator, Kata, Pitfall, Shape, Simpler, Solve, Trait, validate,
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub m: usize,
    pub n: usize,
    pub board: Vec<String>,
}

pub type Answer = usize;

pub struct FourBlocks;

pub static KATA: AnyKata = AnyKata::of::<FourBlocks>();

impl Kata for FourBlocks {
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

    fn validate(Input { m, n, board }: &Input) -> Checked {
        validate::within("m", *m, 2..=30)?;
        validate::within("n", *n, 2..=30)?;
        board.iter().try_for_each(|row| validate::word("board", row, 2..=30, LETTERS))?;
        validate::grid("board", board, *m..=*m, *n..=*n)
    }
}

const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
