//! The greatest value that parentheses can give to a row of additions and subtractions.

mod inputs;
pub mod naive;
mod picture;
mod pitfalls;
pub mod reference;
mod traits;

use harness::{
    AnyKata, Checked, Draw, Generator, Kata, Pitfall, Shape, Simpler, Solve, Trait, text, validate,
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub arr: Vec<String>,
}

pub type Answer = i64;

pub struct BestParentheses;

pub static KATA: AnyKata = AnyKata::of::<BestParentheses>();

impl Kata for BestParentheses {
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

    fn validate(Input { arr }: &Input) -> Checked {
        validate::length("arr", arr, 3..=201)?;
        validate::that("arr", arr.len() % 2 == 1, &text!("even-length", "has an even length"))?;
        let has_operators = arr.iter().skip(1).step_by(2).all(|token| token == "+" || token == "-");
        validate::that(
            "arr",
            has_operators,
            &text!("no-operator", "lacks + or - at an odd index"),
        )?;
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
}
