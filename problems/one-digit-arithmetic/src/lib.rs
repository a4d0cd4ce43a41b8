//! The fewest copies of one digit from which arithmetic can make a number.

mod inputs;
pub mod naive;
mod pitfalls;
pub mod reference;
mod traits;
mod why;

use harness::{Checked, text, validate};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    #[serde(rename = "N")]
    pub digit: i32,
    pub number: i32,
}

pub type Answer = i32;

harness::kata!(OneDigitArithmetic, validate, RANDOM = inputs::random, WHY = why::explain);

fn validate(input: &Input) -> Checked {
    validate::within("N", input.digit, 1..=9)?;
    validate::within("number", input.number, 1..=32_000)?;
    let complaint = text!(
        "depends-on-rounding",
        "has an answer that depends on how a negative quotient is rounded"
    );
    validate::that("number", !input.depends_on_rounding(), &complaint)
}

impl Input {
    /// Whether the answer changes if negative quotients are rounded down, and not towards zero.
    fn depends_on_rounding(&self) -> bool {
        matches!(
            (self.digit, self.number),
            (3, 170 | 503 | 548 | 1670)
                | (4, 375 | 650 | 1486)
                | (5, 699 | 762)
                | (6, 140 | 878 | 1340)
                | (7, 996 | 1304)
                | (8, 1115)
                | (9, 134 | 1259)
        )
    }
}
