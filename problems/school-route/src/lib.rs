//! The number of routes across a grid with puddles, going only right and down.

mod inputs;
pub mod naive;
mod picture;
mod pitfalls;
pub mod reference;
mod traits;
mod why;

use harness::{Checked, text, validate};
use serde::{Deserialize, Serialize};

const MODULUS: Answer = 1_000_000_007;
const MOST_PUDDLES: usize = 10;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    /// The number of columns.
    pub m: usize,
    /// The number of rows.
    pub n: usize,
    /// Each is `[column, row]`, counted from 1.
    pub puddles: Vec<[usize; 2]>,
}

pub type Answer = u64;

harness::kata!(
    SchoolRoute,
    validate,
    RANDOM = inputs::random,
    WHY = why::explain,
    PICTURE = picture::draw,
    SIMPLER = inputs::simpler
);

fn validate(&Input { m, n, ref puddles }: &Input) -> Checked {
    validate::within("m", m, 1..=100)?;
    validate::within("n", n, 1..=100)?;
    validate::that(
        "n",
        [m, n] != [1, 1],
        &text!("one-cell", "is 1 and so is `m`, but the grid needs two cells"),
    )?;
    validate::length("puddles", puddles, 0..=MOST_PUDDLES)?;
    validate::each_within("puddles", puddles.iter().map(|[x, _]| x), 1..=m)?;
    validate::each_within("puddles", puddles.iter().map(|[_, y]| y), 1..=n)?;
    validate::that(
        "puddles",
        !puddles.contains(&[1, 1]),
        &text!("wet-home", "holds home, which must be dry"),
    )?;
    validate::that(
        "puddles",
        !puddles.contains(&[m, n]),
        &text!("wet-school", "holds the school, which must be dry"),
    )
}
