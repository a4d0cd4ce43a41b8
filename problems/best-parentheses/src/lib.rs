//! The greatest value that parentheses can give to a row of additions and subtractions.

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
    pub arr: Vec<String>,
}

pub type Answer = i64;

harness::kata!(
    BestParentheses,
    validate,
    RANDOM = inputs::random,
    WHY = why::explain,
    PICTURE = picture::draw,
    SIMPLER = inputs::simpler
);

fn validate(Input { arr }: &Input) -> Checked {
    validate::length("arr", arr, 3..=201)?;
    validate::that("arr", arr.len() % 2 == 1, &text!("even-length", "has an even length"))?;
    let has_operators = arr.iter().skip(1).step_by(2).all(|token| token == "+" || token == "-");
    validate::that("arr", has_operators, &text!("no-operator", "lacks + or - at an odd index"))?;
    for token in arr.iter().step_by(2) {
        let number = token.parse::<i64>().ok().filter(|number| number.to_string() == *token);
        let Some(number) = number else {
            return validate::that(
                "arr",
                false,
                &text!("no-number", "lacks a number at an even index"),
            );
        };
        validate::each_within("arr", &[number], 1..=1_000)?;
    }
    Ok(())
}
