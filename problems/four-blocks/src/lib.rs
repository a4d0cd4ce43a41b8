//! The blocks that vanish from a board where squares of four are removed and the rest fall.

mod inputs;
mod model;
pub mod naive;
mod picture;
mod pitfalls;
pub mod reference;
mod traits;
mod why;

use harness::{Checked, validate};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub m: usize,
    pub n: usize,
    pub board: Vec<String>,
}

pub type Answer = usize;

harness::kata!(
    FourBlocks,
    validate,
    RANDOM = inputs::random,
    WHY = why::explain,
    PICTURE = picture::draw,
    SIMPLER = inputs::simpler
);

fn validate(Input { m, n, board }: &Input) -> Checked {
    validate::within("m", *m, 2..=30)?;
    validate::within("n", *n, 2..=30)?;
    board.iter().try_for_each(|row| validate::word("board", row, 2..=30, LETTERS))?;
    validate::grid("board", board, *m..=*m, *n..=*n)
}

const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
