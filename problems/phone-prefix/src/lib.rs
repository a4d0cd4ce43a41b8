//! Whether a phone book is free of numbers that begin with another of its numbers.

mod inputs;
pub mod naive;
mod pitfalls;
pub mod reference;
mod traits;

use harness::{AnyKata, Checked, Generator, Kata, Pitfall, Shape, Solve, Trait, text, validate};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub phone_book: Vec<String>,
}

pub type Answer = bool;

pub struct PhonePrefix;

pub static KATA: AnyKata = AnyKata::of::<PhonePrefix>();

impl Kata for PhonePrefix {
    type Input = Input;
    type Answer = Answer;

    const SLUG: &str = env!("CARGO_PKG_NAME");
    const NAIVE: Solve<Self> = naive::solve;
    const REFERENCE: Solve<Self> = reference::solve;
    const RANDOM: Option<Generator<Self>> = Some(inputs::random);
    const SHAPES: &[Shape<Self>] = inputs::SHAPES;
    const PITFALLS: &[Pitfall<Self>] = pitfalls::ALL;
    const TRAITS: &[Trait<Input, Answer>] = traits::ALL;

    fn validate(Input { phone_book }: &Input) -> Checked {
        validate::length("phone_book", phone_book, 1..=1_000_000)?;
        for number in phone_book {
            validate::word("phone_book", number, 1..=20, DIGITS)?;
        }
        let has_leading_zero = phone_book.iter().any(|number| number.starts_with('0'));
        validate::that(
            "phone_book",
            !has_leading_zero,
            &text!("leading-zero", "has a number that starts with 0"),
        )?;
        validate::distinct("phone_book", phone_book)
    }
}

const DIGITS: &str = "0123456789";
