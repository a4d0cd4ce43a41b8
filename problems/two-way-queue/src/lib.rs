//! A queue of integers from which both the largest and the smallest can be removed.

mod inputs;
pub mod naive;
mod operation;
mod picture;
mod pitfalls;
pub mod reference;
mod traits;
mod why;

use harness::{Checked, text, validate};
use serde::{Deserialize, Serialize};

use crate::operation::Operation;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub operations: Vec<String>,
}

pub type Answer = Vec<i32>;

harness::kata!(
    TwoWayQueue,
    validate,
    RANDOM = inputs::random,
    WHY = why::explain,
    PICTURE = picture::draw,
    SIMPLER = inputs::simpler
);

fn validate(Input { operations }: &Input) -> Checked {
    validate::length("operations", operations, 1..=1_000_000)?;
    let complaint = text!(
        "unknown-operation",
        "has an entry that is not `D 1`, `D -1`, or `I` and a plain integer"
    );
    for operation in operations {
        let parsed = Operation::parse(operation);
        validate::that("operations", parsed.is_some(), &complaint)?;
        if let Some(Operation::Insert(value)) = parsed {
            validate::each_within("operations", [&value], -1_000_000_000..=1_000_000_000)?;
        }
    }
    Ok(())
}
