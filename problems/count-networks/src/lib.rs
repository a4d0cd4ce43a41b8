//! The number of groups of linked computers.

mod inputs;
pub mod naive;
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
    pub computers: Vec<Vec<u8>>,
}

pub type Answer = i32;

harness::kata!(
    CountNetworks,
    validate,
    RANDOM = inputs::random,
    WHY = why::explain,
    PICTURE = picture::draw,
    SIMPLER = inputs::simpler
);

fn validate(&Input { n, ref computers }: &Input) -> Checked {
    validate::within("n", n, 1..=200)?;
    validate::grid("computers", computers, n..=n, n..=n)?;
    validate::each_within("computers", computers.iter().flatten(), 0..=1)?;
    let complaint = text!("zero-on-diagonal", "has a 0 on its diagonal");
    validate::that("computers", (0..n).all(|a| computers[a][a] == 1), &complaint)?;
    let is_symmetric = (0..n).all(|a| (0..a).all(|b| computers[a][b] == computers[b][a]));
    validate::that("computers", is_symmetric, &text!("one-way-link", "is not symmetric"))
}
